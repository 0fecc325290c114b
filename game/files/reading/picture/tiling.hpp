#pragma once

#include <variant>

#include "game/files/reading/picture/lattice.hpp"
#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// The tiles that a picture has on a lattice, checked by drawing them back over it.
struct Tiling {
    Grid grid;
    Lattice lattice;  ///< Without its lines, if those were only a grid drawn over the tiles.
    bool had_grid_lines = false;
    int smudged = 0;  ///< Tiles that hold something more than their tone, such as a letter.
};

/// A pixel in a tile that is neither wall nor floor, which shows that the lattice does not fit.
struct Unclear {
    Point pixel;
};

std::variant<Tiling, Unclear> tile_picture(const TwoTone& picture, Lattice lattice, Tone walls);

}  // namespace catmaze
