#include "game/maze/generators/ends.hpp"

#include <algorithm>
#include <queue>

namespace catmaze {
namespace {

/// The cells of a grid that are first or last in their row or column, from left to right.
std::vector<Point> rim_of(const Grid& grid) {
    const Size size = grid.size();
    std::vector<Point> rim;
    const auto add_first = [&](Point tile, Direction inward) {
        while (grid.contains(tile) && !grid.is_open(tile)) {
            tile = tile + inward + inward;
        }
        if (grid.contains(tile)) {
            rim.push_back(tile);
        }
    };
    for (int y = 1; y < size.height; y += 2) {
        add_first({1, y}, Direction::Right);
        add_first({size.width - 2, y}, Direction::Left);
    }
    for (int x = 1; x < size.width; x += 2) {
        add_first({x, 1}, Direction::Down);
        add_first({x, size.height - 2}, Direction::Up);
    }
    std::ranges::sort(rim, {}, [](Point tile) { return std::pair{tile.x, tile.y}; });
    rim.erase(std::unique(rim.begin(), rim.end()), rim.end());
    return rim;
}

/// In reading order.
std::vector<Point> rim_of(const Layout& layout) {
    std::vector<Point> rim;
    layout.each_cell([&](Point cell) {
        if (layout.outer_side(cell)) {
            rim.push_back(cell);
        }
    });
    return rim;
}

/// A good goal is far from the start, both to walk and to look at.
Point farthest_of(const std::vector<Point>& rim, const Board& board, Point start) {
    std::vector<int> moves(board.table_length());
    std::queue<Point> queue;
    moves[board.index_of(start)] = 1;
    for (queue.push(start); !queue.empty(); queue.pop()) {
        for (const Way way : board.ways(queue.front())) {
            if (int& known = moves[board.index_of(way.to)]; known == 0) {
                known = moves[board.index_of(queue.front())] + 1;
                queue.push(way.to);
            }
        }
    }
    return *std::ranges::max_element(rim, {}, [&](Point place) {
        return std::int64_t{moves[board.index_of(place)]} * board.fewest_moves(start, place);
    });
}

/// Opens the outer wall beside a cell, on the first side from `side` on that has some.
Point open_gap(Grid& grid, Point cell, Direction side) {
    while (grid.contains(cell + side + side) || grid.is_open(cell + side)) {
        side = clockwise(side);
    }
    grid.set(cell + side, Tile::Floor);
    return cell + side;
}

}  // namespace

void place_ends(Maze& maze, const MazeCode& code) {
    const std::vector<Point> rim =
        maze.cells() ? rim_of(maze.cells()->layout()) : rim_of(maze.grid());
    maze.start = rim.front();
    maze.goals.front() = rim.back();
    if (code.ends != 0) {
        Rng rng(Rng(code.seed).next() + static_cast<std::uint64_t>(code.ends));
        maze.start = rim[rng.below(rim.size())];
        maze.goals.front() = farthest_of(rim, maze.board(), maze.start);
    }
    if (code.shape == Shape::Round) {
        maze.goals.front() = {0, 0};
    } else if (code.shape == Shape::Square && !maze.grid().is_outlined()) {
        maze.start = open_gap(maze.grid(), maze.start, Direction::Left);
        maze.goals.front() = open_gap(maze.grid(), maze.goal(), Direction::Right);
    }
}

}  // namespace catmaze
