#pragma once

#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// Reads a picture that Cat Maze wrote, with its mud and its ends.
std::optional<ParsedMaze> read_own_picture(MazeInput& input);

/// The same for a large maze, whose PNG has a pixel a tile. It never holds more than a row of
/// pixels.
std::optional<ParsedMaze> read_own_pixel_picture(MazeInput& input);

}  // namespace catmaze
