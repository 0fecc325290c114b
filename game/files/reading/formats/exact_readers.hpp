#pragma once

// Readers for the table in read_maze.cpp. Each returns nothing for a file of another form, and
// throws an `Error` for one of its own form that has a fault.

#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// A `.txt` or a `.csv` as Cat Maze writes them, from the disk a row at a time. That takes a byte a
/// tile, where weighing every reading takes many.
std::optional<ParsedMaze> read_own_text(MazeInput& input);

/// A picture that Cat Maze wrote, with its mud and its ends.
std::optional<ParsedMaze> read_own_picture(MazeInput& input);

/// The same for a large maze, whose PNG has a pixel a tile. It holds only a row of pixels.
std::optional<ParsedMaze> read_own_pixel_picture(MazeInput& input);

/// Rows in which a digit is the cost of entering its tile. Only the user can say that it is.
std::optional<ParsedMaze> read_terrain_if_told(MazeInput& input);

/// A line for each cell, as pyamaze and micromouse simulators write.
std::optional<ParsedMaze> read_cell_list(MazeInput& input);

/// A `.maz` file has a byte for each cell, by columns from the bottom left.
std::optional<ParsedMaze> read_micromouse_bytes(MazeInput& input);

/// Names the format of a graph or a map of another program, which is not read.
std::optional<ParsedMaze> refuse_foreign_format(MazeInput& input);

}  // namespace catmaze
