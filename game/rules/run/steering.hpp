#pragma once

#include <deque>
#include <optional>
#include <span>
#include <vector>

#include "game/rules/basics/command.hpp"

namespace catmaze {

/// A direction whose key is down.
struct HeldDirection {
    Direction direction = Direction::Right;
    int ticks = 0;
    bool run = false;
};

/// Turns taps, held keys and clicks into one command at a time. No tap is lost: those that come
/// while the cat is moving wait their turn.
class Steering {
public:
    /// With `run`, the cat goes on to the next fork.
    void tap(Direction direction, bool run);
    /// Runs to the next fork. It replaces any swipe that is still waiting, and turns a running cat
    /// round.
    void swipe(Direction direction);

    /// An undo or a wait.
    void tap(Command command);
    void walk(const std::vector<Direction>& moves);

    /// Call on each tick, with the oldest key first.
    void hold(std::vector<HeldDirection> held) { held_ = std::move(held); }
    void clear();

    /// Ends a run or a clicked walk, once the cat is not where that expected. Taps are kept.
    void stop_travelling();

    /// The command for a cat that has finished its last step.
    std::optional<Command> next(const Grid& grid, Point cat);

    /// How many times its walking speed the cat needs, to keep up with the player.
    double haste() const;

private:
    struct Tap {
        Command command;
        bool run = false;
        bool swiped = false;
    };

    std::optional<Direction> next_of_run(const Grid& grid, Point cat);
    std::optional<Command> next_of_taps(const Grid& grid, Point cat);
    std::optional<Direction> next_of_held(const Grid& grid, Point cat);
    bool is_early_turn(const Grid& grid, Point cat, Direction turn) const;

    std::deque<Tap> taps_;
    std::deque<Direction> clicked_;
    std::vector<HeldDirection> held_;
    std::optional<Direction> running_;   ///< The last move of a run to a fork.
    std::optional<Direction> cruising_;  ///< The last move, if a held key made it.
    bool at_fork_ = false;               ///< A run has ended, and waits for a new press.
};

}  // namespace catmaze
