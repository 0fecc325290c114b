#pragma once

#include "game/screens/play/play_controller.hpp"
#include "game/screens/widgets/board/side_panel.hpp"

namespace catmaze {

/// How many rows of keys the side panel needs for a run.
int play_panel_rows(const Run& run);

/// Shows the run's figures and the keys that apply to it. Returns what was clicked.
std::optional<Action> fill_play_panel(SidePanel& panel, const AppServices& app,
                                      const PlayController& controller);

}  // namespace catmaze
