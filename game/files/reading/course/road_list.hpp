#pragma once

#include "game/files/native/parsed_maze.hpp"

namespace catmaze {

// A road map as text. A line of two names and a number is a road, and one of a name and a number is
// that place's h.

/// Names that are only numbers would look like the rows of a grid, so they count only if
/// `expected`.
bool is_road_list(std::string_view text, bool expected = false);

/// Throws an `Error` with the line and the cause.
ParsedMaze read_road_list(std::string_view text, bool directed = false);

}  // namespace catmaze
