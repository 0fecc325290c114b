#pragma once

#include "game/maze/basics/progress.hpp"
#include "game/maze/generators/maze_code.hpp"
#include "game/maze/model/maze.hpp"

namespace catmaze {

/// The maze that a code stands for. It must be the same in every release and on every platform.
Maze generate(const MazeCode& code, const Progress& progress = {});

/// The same maze, with `observer` told of each step of the carving.
Maze generate(const MazeCode& code, CarveObserver& observer, const Progress& progress = {});

/// A square maze in cells of the user's own, which must all be joined. They decide its size.
Maze generate_in(const Mask& outline, const MazeCode& code, const Progress& progress = {});

}  // namespace catmaze
