#pragma once

#include "game/maze/model/maze.hpp"
#include "game/search/core/events.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// A* with octile distance on even floor, at costs of 1 and √2 and without cutting corners: the
/// problem of the public benchmarks. `observer` may be null.
SearchResult diagonal_astar(const Maze& maze, SearchObserver* observer);

}  // namespace catmaze
