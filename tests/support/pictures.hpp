#pragma once

// Pictures of mazes, as other programs draw them and as people then change them.

#include <string>

#include "engine/core/image.hpp"
#include "game/maze/tiles/grid.hpp"

namespace catmaze::test {

struct PictureStyle {
    int wall_pixels = 1;
    int passage_pixels = 1;
    int margin = 0;
    engine::Color wall = engine::Color::hex(0x000000);
    engine::Color floor = engine::Color::hex(0xffffff);

    /// Where a tile is in the picture.
    engine::Rect pixels_of(Point tile) const;
};

engine::Image painted(const Grid& grid, const PictureStyle& style);

void paint(engine::Image& image, engine::Rect area, engine::Color color);

/// `image` on a larger ground, with its top left at `corner`.
engine::Image pasted(const engine::Image& image, Size ground, engine::Color color, Point corner);

/// Smoothing averages the pixels that each new one covers, and blends neighbours when enlarging.
engine::Image resized(const engine::Image& image, Size size, bool smooth);

/// `kind` is "png", "bmp" or "jpeg".
std::string encoded(const engine::Image& image, std::string_view kind);

}  // namespace catmaze::test
