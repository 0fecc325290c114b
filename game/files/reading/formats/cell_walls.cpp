#include "game/files/reading/formats/cell_walls.hpp"

#include "game/files/reading/formats/exact_readers.hpp"

namespace catmaze {

CellWalls::CellWalls(Size size) : size_(size) {
    check_tile_limit(2 * std::int64_t{size.width} + 1, 2 * std::int64_t{size.height} + 1);
    sides_.resize(size.count());
}

void CellWalls::set(Point cell, unsigned bits, const SideOrder& order) {
    for (unsigned bit = 0; bit < order.size(); ++bit) {
        if ((bits >> bit & 1U) != 0) {
            sides_[index_of(cell)] |= bit_of(order.at(bit));
        }
    }
}

std::vector<Point> CellWalls::disagreements(std::size_t most) const {
    std::vector<Point> found;
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width && found.size() < most; ++x) {
            const Point cell{x, y};
            const auto disagrees = [&](Direction side) {
                return size_.contains(cell + side) &&
                       has(cell, side) != has(cell + side, opposite(side));
            };
            if (disagrees(Direction::Right) || disagrees(Direction::Down)) {
                found.push_back(cell);
            }
        }
    }
    return found;
}

int CellWalls::gaps() const {
    int gaps = 0;
    for (const Point cell : perimeter({0, 0, size_.width, size_.height})) {
        for (const Direction side : all_directions) {
            gaps += !size_.contains(cell + side) && !has(cell, side) ? 1 : 0;
        }
    }
    return gaps;
}

ParsedMaze CellWalls::tiles() const {
    if (const std::vector<Point> found = disagreements(1); !found.empty()) {
        throw engine::Error("error.walls_disagree", found.front().y + 1, found.front().x + 1);
    }
    ParsedMaze parsed{Grid(tiles_for(size_), Tile::Wall)};
    for (const Point cell : points_in(size_)) {
        const Point tile = tile_of(cell);
        parsed.grid().set(tile, Tile::Floor);
        for (const Direction side : all_directions) {
            parsed.grid().set(tile + side, has(cell, side) ? Tile::Wall : Tile::Floor);
        }
    }
    parsed.guesses.push_back(engine::message("guess.cells", size_.width, size_.height));
    return parsed;
}

ParsedMaze micromouse_maze(const CellWalls& walls) {
    const Size size = walls.size();
    ParsedMaze parsed = walls.tiles();
    parsed.starts.push_back({CellWalls::tile_of({0, size.height - 1})});
    for (int y = (size.height - 1) / 2; y <= size.height / 2; ++y) {
        for (int x = (size.width - 1) / 2; x <= size.width / 2; ++x) {
            parsed.goals.push_back({CellWalls::tile_of({x, y})});
        }
    }
    parsed.guesses.push_back(engine::message("guess.micromouse"));
    return parsed;
}

std::optional<ParsedMaze> read_micromouse_bytes(MazeInput& input) {
    const std::string_view bytes = input.bytes();
    // Contests have mazes of these two sizes.
    const int side = bytes.size() == 16 * 16 ? 16 : 32;
    if (std::ssize(bytes) != side * side || input.content() == Content::Picture) {
        return std::nullopt;
    }
    CellWalls walls({side, side});
    for (int number = 0; number < side * side; ++number) {
        walls.set({number / side, side - 1 - number % side},
                  static_cast<unsigned char>(bytes[number]), compass);
    }
    return walls.is_a_maze(side) ? std::optional{micromouse_maze(walls)} : std::nullopt;
}

}  // namespace catmaze
