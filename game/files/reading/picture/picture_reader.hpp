#pragma once

#include "engine/core/image.hpp"
#include "game/files/native/parsed_maze.hpp"

namespace catmaze {

enum class Tone { Dark, Light };

/// Finds the walls and the grid in a picture. `walls` overrides the guess at which tone they are.
/// Throws an `Error` if there is no regular grid.
ParsedMaze read_picture(const engine::Image& image, std::optional<Tone> walls = {});

}  // namespace catmaze
