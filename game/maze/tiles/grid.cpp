#include "game/maze/tiles/grid.hpp"

#include <cstring>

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

bool Grid::is_outside(Point place) const {
    if (!outlined_) {
        return !contains(place);
    }
    for (int y = -1; y <= 1; ++y) {
        for (int x = -1; x <= 1; ++x) {
            if (is_open(place + Point{x, y})) {
                return false;
            }
        }
    }
    return true;
}

bool Grid::has_mud() const {
    return std::memchr(tiles_.data(), static_cast<int>(Tile::Mud), tiles_.size()) != nullptr;
}

}  // namespace catmaze
