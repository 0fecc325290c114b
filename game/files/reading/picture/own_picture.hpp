#pragma once

#include "engine/core/image.hpp"
#include "game/files/native/parsed_maze.hpp"

namespace catmaze {

/// Reads a PNG that Cat Maze wrote, with its mud and its ends. Empty for any other picture.
std::optional<ParsedMaze> read_own_picture(const engine::Image& image);

}  // namespace catmaze
