#pragma once

#include <span>

#include "game/rules/run/puzzle.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// A view of the whole maze in a corner of `view`, on the side away from the cat.
View minimap_view(const View& view, Vec2 cat, double density);

/// Draws the whole maze small, from a picture that is made once.
void draw_overview(Canvas& canvas, const View& view, const Puzzle& puzzle);

/// Draws the maze, and a frame round the part of it that `view` shows.
void draw_minimap(Canvas& canvas, const View& map, const View& view, const Puzzle& puzzle,
                  double density);

/// If a thing is out of sight, draws it in a bubble on the edge that it lies beyond.
void draw_way_to(Canvas& canvas, const View& view, const Sprite& thing, Vec2 place, double pixels);

/// Draws a route where tiles are too small for paw prints. A long one is sampled, so the cost is
/// bounded by the size of the view.
void draw_thin_route(Canvas& canvas, const View& view, const Board& board,
                     std::span<const Point> tiles, int thickness);

}  // namespace catmaze
