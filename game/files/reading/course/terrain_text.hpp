#pragma once

#include "game/files/native/parsed_maze.hpp"

namespace catmaze {

/// Rows in which a digit is the cost of entering its tile. Throws an `Error` with the line and the
/// cause.
ParsedMaze read_terrain(std::string_view text);

}  // namespace catmaze
