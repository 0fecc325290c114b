#pragma once

#include "game/screens/play/play_controller.hpp"
#include "game/screens/widgets/board/hud.hpp"

namespace catmaze {

/// The run's figures, and the tools that apply to it.
Hud play_hud(const AppServices& app, const PlayController& controller, bool with_zoom);

}  // namespace catmaze
