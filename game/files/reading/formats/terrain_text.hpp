#pragma once

#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// Rows in which a digit is the cost of entering its tile. Only the user can say that it is.
std::optional<ParsedMaze> read_terrain_if_told(MazeInput& input);

}  // namespace catmaze
