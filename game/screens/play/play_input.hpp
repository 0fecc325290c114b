#pragma once

#include "game/screens/play/play_controller.hpp"
#include "game/screens/widgets/board/board.hpp"
#include "game/screens/widgets/board/touch_steering.hpp"

namespace catmaze {

/// Turns move keys, clicks, drags and swipes into steering. Any of them takes over from autoplay.
class PlayInput {
public:
    void steer(AppServices& app, const Input& input, const Board& board,
               PlayController& controller);

private:
    void steer_by_pointer(AppServices& app, const engine::Pointer& pointer, const Board& board,
                          PlayController& controller);

    struct Drag {
        Point aimed_pixel;
        int ticks = 0;
    };
    std::optional<Drag> drag_;
    TouchSteering touch_;
};

}  // namespace catmaze
