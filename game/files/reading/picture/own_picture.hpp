#pragma once

#include <string_view>

#include "engine/core/image.hpp"
#include "game/files/native/parsed_maze.hpp"
#include "game/maze/basics/progress.hpp"

namespace catmaze {

/// Reads a PNG that Cat Maze wrote, with its mud and its ends. Empty for any other picture.
std::optional<ParsedMaze> read_own_picture(const engine::Image& image);

/// The same for a large maze, whose PNG has a pixel a tile. It never holds more than a row of
/// pixels.
std::optional<ParsedMaze> read_own_pixel_picture(std::string_view bytes, Size size,
                                                 const Progress& progress);

}  // namespace catmaze
