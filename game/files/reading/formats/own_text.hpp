#pragma once

#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// Reads a `.txt` or a `.csv` as Cat Maze writes them, from the disk a row at a time. That takes a
/// byte a tile, where weighing every reading takes many. Empty if anything is left to guess.
std::optional<ParsedMaze> read_own_text(MazeInput& input);

}  // namespace catmaze
