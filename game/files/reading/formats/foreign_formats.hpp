#pragma once

#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// Throws an `Error` that names the format, for a graph or a map of another program that is not
/// read. Otherwise it finds nothing.
std::optional<ParsedMaze> refuse_foreign_format(MazeInput& input);

}  // namespace catmaze
