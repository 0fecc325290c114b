#pragma once

#include "game/maze/generators/maze_code.hpp"
#include "game/maze/grid/progress.hpp"

namespace catmaze {

/// The maze that a code stands for. It must be the same in every release and on every platform.
Maze generate(const MazeCode& code, const Progress& progress = {});

/// The same maze, with `observer` told of each step of the carving.
Maze generate(const MazeCode& code, CarveObserver& observer, const Progress& progress = {});

}  // namespace catmaze
