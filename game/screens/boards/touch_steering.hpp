#pragma once

#include <map>

#include "game/screens/boards/play_board.hpp"

namespace catmaze {

/// Tells apart what fingers do on a board: a swipe, a tap, or leading the cat.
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
    enum class Role { Undecided, Swiping, Leading };

    struct Track {
        Point anchor;  ///< A swipe is measured from here.
        bool on_cat = false;
        Role role = Role::Undecided;
        std::optional<Vec2> aim;  ///< Of its last swipe.
    };

    void follow(const engine::Finger& finger, Track& track, int swipe_pixels,
                Gestures& gestures) const;

    bool all_steer_;
    std::map<std::int64_t, Track> tracks_;  ///< Of the fingers that steer.
};

}  // namespace catmaze
