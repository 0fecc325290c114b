#pragma once

#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// A line of two names and a number is a road, and one of a name and a number is that place's h.
std::optional<ParsedMaze> read_road_list(MazeInput& input);

/// Names that are only numbers would look like the rows of a grid, so they count only if the user
/// has asked for one-way roads, or has given the ends by name.
std::optional<ParsedMaze> read_road_list_if_told(MazeInput& input);

}  // namespace catmaze
