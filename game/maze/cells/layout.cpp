#include "game/maze/cells/layout.hpp"

#include <tuple>

namespace catmaze {

void Layout::each_cell(const std::function<void(Point)>& visit) const {
    for (const Point cell : points_in(table_size())) {
        if (has(cell)) {
            visit(cell);
        }
    }
}

std::optional<Exit> Layout::outer_side(Point cell) const {
    const auto outwardness = [&](Exit side) {
        const Vec2 middle = engine::to_vec2({extent().width, extent().height}) * 0.5;
        return dot(door(cell, side) - centre(cell), centre(cell) - middle);
    };
    std::optional<Exit> best;
    for (unsigned number = 0; number < sides(cell) && storey(cell) == Storey::Ground; ++number) {
        const Exit side = exit_number(number);
        if (!neighbour(cell, side) && (!best || outwardness(side) > outwardness(*best))) {
            best = side;
        }
    }
    return best;
}

bool Layout::owns_wall(Point cell, Exit side, unsigned open) const {
    if ((open >> index_of(side) & 1U) != 0) {
        return false;
    }
    const std::optional<Way> way = neighbour(cell, side);
    return !way || std::tie(way->to.y, way->to.x) < std::tie(cell.y, cell.x);
}

}  // namespace catmaze
