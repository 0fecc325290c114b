#pragma once

#include "game/screens/widgets/board/hud.hpp"
#include "game/screens/widgets/board/play_controller.hpp"

namespace catmaze {

/// The run's figures, and the tools that apply to it.
Hud play_hud(const AppServices& app, const PlayController& controller, bool with_zoom);

}  // namespace catmaze
