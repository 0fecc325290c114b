#include "game/files/reading/text/cell_walls.hpp"

namespace catmaze {

CellWalls::CellWalls(Size size) : size_(size) {
    check_tile_limit(2 * std::int64_t{size.width} + 1, 2 * std::int64_t{size.height} + 1);
    sides_.resize(size.count());
}

std::vector<Point> CellWalls::quarrels(std::size_t most) const {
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
    if (const std::vector<Point> found = quarrels(1); !found.empty()) {
        throw engine::Error("error.walls_disagree", found.front().y + 1, found.front().x + 1);
    }
    ParsedMaze parsed{Grid(tiles_for(size_), Tile::Wall)};
    for (int y = 0; y < size_.height; ++y) {
        for (int x = 0; x < size_.width; ++x) {
            const Point tile = tile_of({x, y});
            parsed.grid().set(tile, Tile::Floor);
            for (const Direction side : all_directions) {
                parsed.grid().set(tile + side, has({x, y}, side) ? Tile::Wall : Tile::Floor);
            }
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

std::optional<ParsedMaze> read_micromouse_bytes(std::string_view bytes) {
    // Contests have mazes of these two sizes.
    const int side = bytes.size() == 16 * 16 ? 16 : 32;
    if (std::ssize(bytes) != side * side) {
        return std::nullopt;
    }
    CellWalls walls({side, side});
    for (int number = 0; number < side * side; ++number) {
        for (unsigned bit = 0; bit < compass.size(); ++bit) {
            if ((static_cast<unsigned char>(bytes[number]) >> bit & 1U) != 0) {
                walls.add({number / side, side - 1 - number % side}, compass.at(bit));
            }
        }
    }
    const auto few = static_cast<std::size_t>(side);
    if (walls.gaps() > 2 || walls.quarrels(few).size() == few) {
        return std::nullopt;
    }
    return micromouse_maze(walls);
}

}  // namespace catmaze
