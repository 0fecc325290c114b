#include "game/maze/cells/shape_size.hpp"

#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"
#include "game/maze/cells/hex_layout.hpp"
#include "game/maze/cells/round_layout.hpp"
#include "game/maze/cells/woven_layout.hpp"

namespace catmaze {
namespace {

int most_rings() {
    int rings = 1;
    while (RoundLayout(rings + 1).cell_count() <= most_shaped_cells) {
        ++rings;
    }
    return rings;
}

}  // namespace

Shape parse_shape(std::string_view name) {
    return engine::row_named(all_shapes, name, "error.shape").shape;
}

void check_shaped_size(Shape shape, Size cells) {
    if (shape == Shape::Round) {
        if (cells.width != cells.height) {
            throw engine::Error("error.round_size");
        }
        if (RoundLayout(cells.width).cell_count() > most_shaped_cells) {
            throw engine::Error("error.too_many_rings", most_rings(), most_shaped_cells);
        }
    } else if (cells.area() > most_shaped_cells) {
        throw engine::Error("error.too_many_cells", cells.width, cells.height, most_shaped_cells);
    } else if (shape == Shape::Woven && std::min(cells.width, cells.height) < 3) {
        throw engine::Error("error.woven_size");
    } else if (cells.area() < 2) {
        throw engine::Error("error.one_cell");
    }
}

Size extent_of(Shape shape, Size cells) {
    switch (shape) {
        case Shape::Hex:
            return HexLayout(cells).extent();
        case Shape::Round:
            return RoundLayout(cells.width).extent();
        case Shape::Woven:
            return WovenLayout(cells).extent();
        case Shape::Square:
            break;
    }
    return tiles_for(cells);
}

}  // namespace catmaze
