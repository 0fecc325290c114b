#pragma once

#include "game/files/reading/guess/judge.hpp"
#include "game/files/reading/guess/picture/lattice.hpp"

namespace catmaze {

/// A part of a picture that may be a maze with walls of one tone.
struct PictureArea {
    const TwoTone& picture;
    engine::Rect rect;
    Tone walls = Tone::Dark;
    bool needs_outer_wall = false;     ///< It was cut out of a larger drawing.
    bool needs_wall_or_lines = false;  ///< Its colours are not the picture's main two.
};

/// Offers the maze on the simplest lattice that fits, or objects if a plain grid cannot be read.
void offer_area(const PictureArea& area, const AreaEdges& edges, double doubt, Judge& judge);

/// Offers the maze that has a tile for each pixel.
void offer_pixels(const PictureArea& area, double doubt, Judge& judge);

}  // namespace catmaze
