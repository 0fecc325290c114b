#include "game/maze/grid/grid.hpp"

#include "engine/core/text/message.hpp"

namespace catmaze {
namespace {

void check_end(const Grid& grid, Point place, std::string_view name_key) {
    const engine::Message name = engine::message(name_key);
    if (!grid.contains(place)) {
        throw engine::Error("error.end_outside", name, place.x, place.y, grid.size().width - 1,
                            grid.size().height - 1);
    }
    if (!grid.is_open(place)) {
        throw engine::Error("error.end_in_wall", name, place.x, place.y);
    }
}

}  // namespace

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

void check_ends(const Grid& grid, std::optional<Point> start, std::optional<Point> goal) {
    if (start) {
        check_end(grid, *start, "word.start");
    }
    if (goal) {
        check_end(grid, *goal, "word.goal");
    }
}

void check_level_ends(const Maze& maze) {
    for (const Point end : {maze.start, maze.goal}) {
        if (!maze.is_bare_floor(end) || maze.start == maze.goal) {
            throw engine::Error("error.end_not_bare", end.x, end.y);
        }
    }
}

}  // namespace catmaze
