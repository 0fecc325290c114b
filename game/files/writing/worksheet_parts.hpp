#pragma once

// The parts of a worksheet that are there to be written in.

#include "game/files/writing/drawing.hpp"
#include "game/rules/puzzle.hpp"

namespace catmaze {

struct Area {
    Vec2 corner;
    Vec2 size;
};

void rule_cells(Drawing& drawing, Area area, Size cells);

/// A label, and a line to write on.
void paint_blank(Drawing& drawing, std::string_view label, Vec2 left, double width);

/// A row for each tile of the route. The first is filled in as an example.
void paint_table(Drawing& drawing, const Puzzle& puzzle, Area area, bool answers);

}  // namespace catmaze
