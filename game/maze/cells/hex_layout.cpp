#include "game/maze/cells/hex_layout.hpp"

#include <algorithm>
#include <numbers>

namespace catmaze {
namespace {

constexpr double row_pitch = cell_pitch * std::numbers::sqrt3 / 2;
constexpr double to_corner = cell_pitch / std::numbers::sqrt3;
constexpr double hex_margin = 0.35;

/// Side n runs from corner n to corner n + 1.
constexpr std::array<Vec2, 6> hex_corners{{{cell_pitch / 2, -to_corner / 2},
                                           {cell_pitch / 2, to_corner / 2},
                                           {0, to_corner},
                                           {-cell_pitch / 2, to_corner / 2},
                                           {-cell_pitch / 2, -to_corner / 2},
                                           {0, -to_corner}}};

/// From the middle of the first cell to that of one as far right and down as any.
Vec2 span_of_centres(Size cells) {
    return {cell_pitch * (cells.width - (cells.height > 1 ? 0.5 : 1)),
            row_pitch * (cells.height - 1)};
}

}  // namespace

HexLayout::HexLayout(Size cells) : Layout(Shape::Hex, cells) {
    const Size whole = extent();
    first_centre_ = (engine::to_vec2({whole.width, whole.height}) - span_of_centres(cells)) * 0.5;
}

std::optional<Way> HexLayout::neighbour(Point cell, Exit side) const {
    static constexpr std::array<Point, 6> from_even_row{
        {{1, 0}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}}};
    Point next = cell + from_even_row[index_of(side)];
    next.x += next.y != cell.y ? cell.y % 2 : 0;
    if (!has(next)) {
        return std::nullopt;
    }
    return Way{next, side, exit_number((index_of(side) + 3) % 6)};
}

int HexLayout::fewest_moves(Point from, Point to) const {
    // Each move to another row also gains half a cell sideways.
    const int rows = std::abs(to.y - from.y);
    const int halves = std::abs(2 * to.x + to.y % 2 - 2 * from.x - from.y % 2);
    return rows + std::max(0, halves - rows) / 2;
}

Size HexLayout::extent() const {
    const Vec2 span = span_of_centres(cells());
    return {static_cast<int>(std::ceil(span.x + cell_pitch + 2 * hex_margin)),
            static_cast<int>(std::ceil(span.y + 2 * to_corner + 2 * hex_margin))};
}

Vec2 HexLayout::centre(Point cell) const {
    const double shift = cell.y % 2 == 0 ? 0 : 0.5;
    return first_centre_ + Vec2{cell_pitch * (cell.x + shift), row_pitch * cell.y};
}

Vec2 HexLayout::door(Point cell, Exit side) const {
    return centre(cell) +
           lerp(hex_corners[index_of(side)], hex_corners[(index_of(side) + 1) % 6], 0.5);
}

std::optional<Point> HexLayout::cell_at(Vec2 position) const {
    // A hexagon is all that is nearer to its middle than to any other, and two rows can be nearest.
    const Vec2 from_first = position - first_centre_;
    const auto nearest_in = [&](int row) {
        return Point{engine::floor_to_int(from_first.x / cell_pitch + (row % 2 == 0 ? 0.5 : 0)),
                     row};
    };
    const Point above = nearest_in(engine::floor_to_int(from_first.y / row_pitch));
    const Point below = nearest_in(above.y + 1);
    const Point cell =
        length(position - centre(above)) < length(position - centre(below)) ? above : below;
    return has(cell) ? std::optional{cell} : std::nullopt;
}

void HexLayout::each_cell_in(engine::Rect area, const std::function<void(Point)>& visit) const {
    const auto column = [this](int x) {
        return engine::floor_to_int((x - first_centre_.x) / cell_pitch);
    };
    const auto row = [this](int y) {
        return engine::floor_to_int((y - first_centre_.y) / row_pitch);
    };
    const Point first{std::max(column(area.x) - 1, 0), std::max(row(area.y), 0)};
    const Point last{std::min(column(area.right()) + 1, cells().width - 1),
                     std::min(row(area.bottom()) + 1, cells().height - 1)};
    for (const Point cell : points_in(engine::Rect::between(first, last))) {
        visit(cell);
    }
}

void HexLayout::trace(Point cell, unsigned open, const Pen& pen) const {
    const Vec2 middle = centre(cell);
    for (unsigned side = 0; side < 6; ++side) {
        if (owns_wall(cell, exit_number(side), open)) {
            pen(middle + hex_corners[side], middle + hex_corners[(side + 1) % 6]);
        }
    }
}

}  // namespace catmaze
