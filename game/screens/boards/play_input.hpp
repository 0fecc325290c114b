#pragma once

#include "game/app/audio.hpp"
#include "game/screens/boards/play_board.hpp"
#include "game/screens/boards/play_controller.hpp"
#include "game/screens/boards/touch_steering.hpp"

namespace catmaze {

/// Turns move keys, a stick, clicks, drags and swipes into steering. Any of them takes over from
/// autoplay.
class PlayInput {
public:
    void steer(const Settings& settings, Audio& audio, const Controls& controls, const Input& input,
               const PlayBoard& board, PlayController& controller);

    /// After a click that went nowhere, and for a moment: the places where one would have worked.
    std::span<const Point> lit() const { return lit_; }
    IdleTime idle_time() const {
        return lit_.empty() ? IdleTime::until_input() : IdleTime::for_ticks(ticks_lit_);
    }

private:
    void steer_by_pointer(const Settings& settings, Audio& audio, const engine::Pointer& pointer,
                          const PlayBoard& board, PlayController& controller);

    void steer_by_stick(Vec2 stick, bool run, PlayController& controller);

    struct Drag {
        Point aimed_pixel;
        Point cat;  ///< Where it was on the last tick.
        int ticks = 0;
    };
    std::optional<Drag> drag_;
    TouchSteering touch_;
    std::vector<Point> lit_;
    int ticks_lit_ = 0;
    Vec2 last_stick_;
    std::optional<Vec2> stick_aim_;  ///< Where it pointed when the cat last acted on it.
};

}  // namespace catmaze
