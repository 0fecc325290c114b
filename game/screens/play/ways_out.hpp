#pragma once

#include "engine/platform/system/store.hpp"
#include "engine/ui/notices.hpp"
#include "game/screens/common/menu.hpp"

// What both the pause menu and the victory card offer. Where one of these does not apply to the
// maze, it has nothing to choose.

namespace catmaze {

/// To the map, or to the level maker.
MenuItem way_back_from(const MazeSource& source);

/// Puts a maze from a link or a file into My mazes.
MenuItem way_to_keep(const MazeSource& source, engine::Store& store, engine::Notices& notices);

}  // namespace catmaze
