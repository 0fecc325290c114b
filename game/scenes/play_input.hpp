#pragma once

#include "game/scenes/attempt.hpp"
#include "game/scenes/board.hpp"

namespace catmaze {

/// Turns move keys, clicks and drags into steering. Any of them takes over from autoplay.
class PlayInput {
public:
    void steer(Shell& shell, const Input& input, const Board& board, Attempt& attempt);

private:
    void steer_by_pointer(Shell& shell, const engine::Pointer& pointer, const Board& board,
                          Attempt& attempt);

    struct Drag {
        Point aimed_pixel;
        int ticks = 0;
    };
    std::optional<Drag> drag_;
};

}  // namespace catmaze
