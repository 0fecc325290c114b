#include "game/maze/model/places.hpp"

#include <algorithm>

namespace catmaze {

std::int64_t Places::count(Tile tile) const {
    return is_grid() ? std::ranges::count(grid_->padded(), tile) : graph_->count(tile);
}

std::int64_t Places::open_count() const {
    return static_cast<std::int64_t>(table_length()) - count(Tile::Wall);
}

WayList Places::ways(Point place) const {
    if (!is_grid()) {
        return graph_->ways(place);
    }
    WayList list;
    for (const Direction direction : all_directions) {
        if (grid_->is_open(place + direction)) {
            list.add(square_way(place, direction));
        }
    }
    return list;
}

bool Places::is_open(Point place, Exit exit) const {
    if (catmaze::index_of(exit) >= sides(place)) {
        return false;
    }
    return is_grid() ? grid_->is_open(place + direction_of(exit)) : graph_->is_open(place, exit);
}

Way Places::way_between(Point from, Point to) const {
    const WayList list = ways(from);
    return *std::ranges::find(list, to, &Way::to);
}

double Places::straight_distance(Point from, Point to) const {
    return length(centre(to) - centre(from)) / (is_grid() ? 1 : graph_->layout().longest_move());
}

std::optional<Point> Places::place_at(Vec2 position) const {
    if (!is_grid()) {
        return graph_->layout().cell_at(position);
    }
    const Point tile{engine::floor_to_int(position.x), engine::floor_to_int(position.y)};
    return grid_->contains(tile) ? std::optional{tile} : std::nullopt;
}

Vec2 Places::heading(Point place, Exit side) const {
    if (is_grid()) {
        return to_vec2(offset(direction_of(side)));
    }
    return unit(graph_->layout().door(place, side) - centre(place));
}

Vec2 Places::between(Point from, Point to, double fraction) const {
    const Vec2 straight = lerp(centre(from), centre(to), fraction);
    if (is_grid() || from == to) {
        return straight;
    }
    // The line is bent into a parabola, which is at the door halfway.
    const Vec2 door = graph_->layout().door(from, way_between(from, to).exit);
    const Vec2 bend = door - lerp(centre(from), centre(to), 0.5);
    return straight + bend * (4 * fraction * (1 - fraction));
}

}  // namespace catmaze
