#pragma once

// The parts of a worksheet that are there to be written in.

#include "game/files/writing/drawing/vector_document.hpp"
#include "game/rules/run/puzzle.hpp"

namespace catmaze {

struct Area {
    Vec2 corner;
    Vec2 size;
};

void rule_cells(VectorDocument& document, Area area, Size cells);

/// A label, and a line to write on.
void paint_blank(VectorDocument& document, std::string_view label, Vec2 left, double width);

}  // namespace catmaze
