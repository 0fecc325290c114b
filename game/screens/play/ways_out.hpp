#pragma once

#include "game/rules/run/puzzle.hpp"
#include "game/screens/common/menu.hpp"
#include "game/screens/dialogs/more_screen.hpp"

namespace catmaze {

/// To the map, or to the level maker. Where neither applies, it has nothing to choose.
MenuItem way_back_from(const MazeSource& source);

/// What both the pause card and the victory card keep under More. `on_hint` hears of an export
/// that shows the route.
Extras extras_for(AppServices& app, const Puzzle& puzzle, const std::function<void()>& on_hint);

}  // namespace catmaze
