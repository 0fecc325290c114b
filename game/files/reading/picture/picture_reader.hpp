#pragma once

#include "game/files/native/parsed_maze.hpp"
#include "game/files/reading/picture/two_tone.hpp"

namespace catmaze {

/// Finds the walls and the grid in a picture. `walls` overrides the guess at which tone they are.
/// A sharp picture that has no grid is read at a pixel a tile. Throws an `Error` if no reading
/// fits.
ParsedMaze read_picture(const engine::Image& image, std::optional<Tone> walls = {});

}  // namespace catmaze
