#pragma once

#include "game/screens/boards/hud.hpp"
#include "game/screens/boards/play_board.hpp"
#include "game/screens/boards/play_controller.hpp"

namespace catmaze {

/// The run's figures, and the tools that apply to it.
Hud play_hud(InputStyle style, const PlayController& controller, const PlayBoard& board);

}  // namespace catmaze
