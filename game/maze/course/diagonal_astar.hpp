#pragma once

#include "game/maze/course/finding.hpp"
#include "game/maze/model/maze.hpp"

namespace catmaze {

/// A* with octile distance on even floor, at costs of 1 and √2 and without cutting corners: the
/// problem of the public benchmarks. `watcher` may be null.
Finding diagonal_astar(const Maze& maze, SearchWatcher* watcher);

}  // namespace catmaze
