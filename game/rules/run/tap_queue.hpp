#pragma once

#include <deque>
#include <span>

#include "game/rules/basics/aiming.hpp"
#include "game/rules/basics/command.hpp"

namespace catmaze {

/// A direction whose key is down.
struct HeldDirection {
    Direction direction = Direction::Right;
    int ticks = 0;
    bool run = false;
};

/// One thing that the player has asked for.
struct Tap {
    std::optional<Command> command;  ///< An undo or a wait. Anything else is a move toward `aim`.
    Vec2 aim;
    bool run = false;
    std::optional<Direction> arrow;  ///< Empty for a swipe or a stick.

    bool is_gesture() const { return !command && !arrow; }
};

/// Taps that wait their turn. Two arrows that go down together come out as one diagonal tap, where
/// the cat has such a way.
class TapQueue {
public:
    /// Call on each tick, with the oldest key first.
    void hold(std::vector<HeldDirection> held);
    const std::vector<HeldDirection>& held() const { return held_; }

    void add(const Tap& tap);
    void drop_gestures();
    std::size_t size() const { return waiting_.size(); }
    /// Null if none is waiting.
    const Tap* first() const { return waiting_.empty() ? nullptr : &waiting_.front().tap; }

    /// Empty also while an arrow waits for a second, which it does only where one would matter.
    std::optional<Tap> take(const Board& board, Point cat);

private:
    struct Entry {
        Tap tap;
        int tick = 0;
        std::optional<Direction> other_arrow;  ///< It was down already.
    };

    /// An arrow that the cat has acted on, and where it was then.
    struct Spent {
        Entry entry;
        Point cat;
    };

    static std::optional<Exit> diagonal_of(const Entry& first, const Entry& second,
                                           const Board& board, Point cat);
    bool awaits_second_arrow(const Entry& entry, const Board& board, Point cat) const;

    std::deque<Entry> waiting_;
    std::vector<HeldDirection> held_;
    std::optional<Spent> spent_;
    int tick_ = 0;
};

}  // namespace catmaze
