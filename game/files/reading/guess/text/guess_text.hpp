#pragma once

#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// Weighs every maze that a text of no exact format could hold. Throws an `Error` unless one wins.
ParsedMaze guess_text(MazeInput& input);

}  // namespace catmaze
