#include "game/maze/cells/woven_layout.hpp"

#include <algorithm>

namespace catmaze {

WovenLayout::WovenLayout(Size cells) : Layout(Shape::Woven, cells), bridges_(cells.count()) {
    const Size whole = extent();
    corner_ =
        Vec2{whole.width - cell_pitch * cells.width, whole.height - cell_pitch * cells.height} *
        0.5;
}

bool WovenLayout::has_room_for_bridge(Point cell) const {
    const auto is_plain = [this](Point spot) {
        return cells().contains(spot) && bridge_at(spot) == Bridge::None;
    };
    return is_plain(cell) && std::ranges::all_of(all_directions, [&](Direction side) {
               return is_plain(cell + side);
           });
}

void WovenLayout::add_bridge(Point cell, Bridge bridge) {
    bridges_[cell.y * cells().width + cell.x] = bridge;
}

bool WovenLayout::has(Point cell) const {
    return cells().contains(cell) ||
           (table_size().contains(cell) && bridge_at(on_ground(cell)) != Bridge::None);
}

std::optional<Way> WovenLayout::neighbour(Point cell, Exit side) const {
    const Direction direction = direction_of(side);
    Way way = square_way(on_ground(cell), direction);
    if (!cells().contains(way.to) || passed_through(on_ground(cell), direction) != cell) {
        return std::nullopt;
    }
    way.to = passed_through(way.to, direction);
    return way;
}

int WovenLayout::fewest_moves(Point from, Point to) const {
    return manhattan(on_ground(from), on_ground(to));
}

Storey WovenLayout::storey(Point cell) const {
    if (cell != on_ground(cell)) {
        return Storey::OnBridge;
    }
    return bridge_at(cell) == Bridge::None ? Storey::Ground : Storey::UnderBridge;
}

Point WovenLayout::on_ground(Point cell) const {
    return {cell.x, cell.y < cells().height ? cell.y : cell.y - cells().height};
}

Size WovenLayout::extent() const {
    const auto tiles = [](int count) {
        return static_cast<int>(std::ceil(cell_pitch * count + 0.2));
    };
    return {tiles(cells().width), tiles(cells().height)};
}

Vec2 WovenLayout::centre(Point cell) const {
    return corner_ + centre_of(on_ground(cell)) * cell_pitch;
}

Vec2 WovenLayout::door(Point cell, Exit side) const {
    return centre(cell) + to_vec2(offset(direction_of(side))) * (cell_pitch / 2);
}

std::optional<Point> WovenLayout::cell_at(Vec2 position) const {
    const Vec2 exact = (position - corner_) * (1 / cell_pitch);
    const Point cell = floor_to_point(exact);
    if (!cells().contains(cell)) {
        return std::nullopt;
    }
    // The two cells of a crossing share its square, and the bridge has the upper right half.
    const bool is_upper_right = exact.x - cell.x > exact.y - cell.y;
    return is_upper_right && bridge_at(cell) != Bridge::None ? above(cell) : cell;
}

void WovenLayout::each_cell_in(engine::Rect area, const std::function<void(Point)>& visit) const {
    const auto spot_at = [this](int x, int y) {
        return engine::floor_to_point({(x - corner_.x) / cell_pitch, (y - corner_.y) / cell_pitch});
    };
    const auto reached =
        engine::Rect::between(spot_at(area.x, area.y), spot_at(area.right(), area.bottom()));
    for (const Point cell : points_in(reached.overlap({0, 0, cells().width, cells().height}))) {
        visit(cell);
        if (bridge_at(cell) != Bridge::None) {
            visit(above(cell));
        }
    }
}

void WovenLayout::trace(Point cell, unsigned open, const Pen& pen) const {
    for (unsigned side = 0; side < 4; ++side) {
        if ((open >> side & 1U) != 0) {
            pen(centre(cell), door(cell, exit_number(side)));
        }
    }
}

Point WovenLayout::passed_through(Point ground, Direction direction) const {
    const Bridge along = is_horizontal(direction) ? Bridge::Across : Bridge::Down;
    return bridge_at(ground) == along ? above(ground) : ground;
}

}  // namespace catmaze
