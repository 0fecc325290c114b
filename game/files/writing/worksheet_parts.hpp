#pragma once

// What a worksheet draws for one maze. `origin` is its top left, and a tile is `side` wide.

#include "game/files/writing/drawing.hpp"
#include "game/rules/puzzle.hpp"

namespace catmaze {

struct Area {
    Vec2 corner;
    Vec2 size;
};

void paint_mud(Drawing& drawing, const Grid& grid, Vec2 origin, double side);

/// Thin lines between the middles of neighbouring wall tiles.
void paint_walls(Drawing& drawing, const Grid& grid, Vec2 origin, double side);

/// The table counts in tiles, so they are ruled and numbered.
void paint_squared_paper(Drawing& drawing, const Grid& grid, Vec2 origin, double side);

/// A row for each tile of the route. The first is filled in as an example.
void paint_table(Drawing& drawing, const Puzzle& puzzle, Area area, bool answers);

}  // namespace catmaze
