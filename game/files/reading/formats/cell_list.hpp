#pragma once

#include "game/files/native/parsed_maze.hpp"

namespace catmaze {

// A line for each cell, as pyamaze and micromouse simulators write.

bool is_cell_list(std::string_view text);
ParsedMaze read_cell_list(std::string_view text);

}  // namespace catmaze
