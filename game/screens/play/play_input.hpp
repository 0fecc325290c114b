#pragma once

#include "game/screens/play/play_controller.hpp"
#include "game/screens/widgets/board/board.hpp"

namespace catmaze {

/// Turns move keys, clicks and drags into steering. Any of them takes over from autoplay.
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
};

}  // namespace catmaze
