#pragma once

#include <map>

#include "game/screens/boards/play_board.hpp"

namespace catmaze {

/// Tells apart what fingers do on a board: a swipe, a tap, or leading the cat. A finger that
/// rests does nothing yet, so a swipe may be as slow and as late as a small child's.
class TouchSteering {
public:
    struct Swipe {
        Direction way;  ///< The nearest to `aim`.
        Point start;
        Vec2 aim;
    };

    struct Gestures {
        std::vector<Swipe> swipes;
        engine::Pointer pointer;  ///< The mouse, or a finger that taps or leads as a mouse would.
    };

    /// With `all_steer`, two fingers are two players, who only swipe.
    explicit TouchSteering(bool all_steer = false) : all_steer_(all_steer) {}

    /// Call once a tick. `cat` is in tiles.
    Gestures read(const Input& input, const PlayBoard& board, Vec2 cat);

private:
    enum class Role {
        Undecided,  ///< It taps if it lifts.
        OnCat,      ///< The same, but it leads the cat if it moves.
        Leading,
        Swiping,
        Ignored
    };

    struct Track {
        Role role = Role::Undecided;
        Point anchor;                    ///< The next swipe is measured from here.
        Vec2 cat;                        ///< Where that was when the finger landed.
        std::optional<Point> leg_start;  ///< Of its last swipe, which ends at `anchor`.
    };

    static void follow(const engine::Finger& finger, Track& track, const PlayBoard& board, Vec2 cat,
                       Gestures& gestures);
    /// The aim of a new swipe. One stroke may turn several corners, and each is a swipe.
    static std::optional<Vec2> next_swipe(const engine::Finger& finger, Track& track,
                                          double density);

    bool all_steer_;
    std::map<std::int64_t, Track> tracks_;  ///< Of the fingers that steer.
};

}  // namespace catmaze
