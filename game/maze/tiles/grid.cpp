#include "game/maze/tiles/grid.hpp"

#include <cstring>
#include <tuple>

namespace catmaze {

Grid::Grid(Size size, Tile fill)
    : size_(size), tiles_(Size{size.width + 2, size.height + 2}.count(), Tile::Wall) {
    for (int y = 0; fill != Tile::Wall && y < size.height; ++y) {
        std::fill_n(tiles_.begin() + index_of({0, y}), size.width, fill);
    }
}

DirectionList Grid::exits(Point place) const {
    DirectionList open;
    for (const Direction direction : all_directions) {
        if (is_open(place + direction)) {
            open.add(direction);
        }
    }
    return open;
}

WayList Grid::ways(Point place) const {
    WayList list;
    for (const Direction direction : all_directions) {
        if (is_open(place + direction)) {
            list.add(square_way(place, direction));
        }
    }
    return list;
}

Way Grid::way(Point place, Exit exit) const {
    // Among the straight moves, and among the diagonal ones, opposites are two apart.
    const unsigned number = catmaze::index_of(exit);
    return {place + tile_moves[number], exit, exit_number(number ^ 2U)};
}

std::optional<Point> Grid::place_at(Vec2 position) const {
    const Point tile = floor_to_point(position);
    return contains(tile) ? std::optional{tile} : std::nullopt;
}

void Grid::set_terrain(Point place, int cost) {
    if (cost == terrain_at(place)) {
        return;
    }
    terrain_.resize(tiles_.size());
    terrain_[index_of(place)] = static_cast<std::uint8_t>(cost);
    if (cost == 0 && std::ranges::count(terrain_, 0) == std::ssize(terrain_)) {
        terrain_.clear();
    }
}

bool Grid::operator==(const Grid& other) const {
    const auto parts = [](const Grid& grid) {
        return std::tie(grid.size_, grid.tiles_, grid.terrain_, grid.outlined_, grid.pieces,
                        grid.scene);
    };
    return parts(*this) == parts(other);
}

bool Grid::is_outside(Point place) const {
    if (!outlined_) {
        return !contains(place);
    }
    for (const Point tile : points_in(engine::Rect::around(place, {3, 3}))) {
        if (is_open(tile)) {
            return false;
        }
    }
    return true;
}

bool Grid::is_lattice() const {
    for (int y = 0; y < size_.height; ++y) {
        for (int x = y % 2; x < size_.width; x += 2) {
            if (is_open({x, y}) != (y % 2 == 1) && !is_outside({x, y})) {
                return false;
            }
        }
    }
    return size_.width % 2 == 1 && size_.height % 2 == 1;
}

bool Grid::has_mud() const {
    return std::memchr(tiles_.data(), static_cast<int>(Tile::Mud), tiles_.size()) != nullptr;
}

}  // namespace catmaze
