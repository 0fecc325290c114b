#pragma once

#include "game/maze/tiles/grid.hpp"
#include "game/search/core/events.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// A* with Manhattan distance over floor and mud, at a byte a tile. `observer` may be null.
SearchResult grid_astar(const Grid& grid, Point start, Point goal, SearchObserver* observer);

}  // namespace catmaze
