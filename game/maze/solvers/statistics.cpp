#include "game/maze/solvers/statistics.hpp"

#include <queue>

namespace catmaze {
namespace {

void flood(const Grid& grid, Point from, std::vector<bool>& seen, ProgressMeter& meter) {
    std::queue<Point> queue;
    seen[grid.index_of(from)] = true;
    for (queue.push(from); !queue.empty(); queue.pop()) {
        for (const Direction move : grid.exits(queue.front())) {
            const Point next = queue.front() + move;
            if (!seen[grid.index_of(next)]) {
                seen[grid.index_of(next)] = true;
                queue.push(next);
            }
        }
        meter.add();
    }
}

/// Euler's formula: a drawing has links - tiles + regions faces, and each face is either a loop or
/// just the middle of four open tiles. This is one tile's share of that, regions aside.
int share_of_loops(const Grid& grid, Point place) {
    const bool right = grid.is_open(place + Direction::Right);
    const bool down = grid.is_open(place + Direction::Down);
    const bool square = right && down && grid.is_open(place + Point{1, 1});
    return static_cast<int>(right) + static_cast<int>(down) - 1 - static_cast<int>(square);
}

}  // namespace

Statistics measure(const Grid& grid, std::optional<Point> start, std::optional<Point> goal,
                   const Progress& progress) {
    Statistics counts;
    std::vector<bool> seen(grid.padded().size());
    ProgressMeter meter(progress, Work::Searching, 2 * grid.open_tiles());
    for (int y = 0; y < grid.size().height; ++y) {
        for (int x = 0; x < grid.size().width; ++x) {
            const Point place{x, y};
            if (!grid.is_open(place)) {
                continue;
            }
            const unsigned ways = grid.exits(place).size();
            counts.open += 1;
            counts.mud += static_cast<int>(grid.at(place) == Tile::Mud);
            counts.dead_ends += static_cast<int>(ways == 1 && place != start && place != goal);
            counts.junctions += static_cast<int>(ways >= 3);
            counts.loops += share_of_loops(grid, place);
            if (!seen[grid.index_of(place)]) {
                counts.loops += 1;
                flood(grid, place, seen, meter);
            }
            meter.add();
        }
    }
    return counts;
}

int count_decisions(const Grid& grid, Point start, const Route& route) {
    int decisions = 0;
    Point place = start;
    for (const Direction move : route.moves) {
        const unsigned ways_on = grid.exits(place).size() - (place == start ? 0 : 1);
        decisions += ways_on > 1 ? 1 : 0;
        place = place + move;
    }
    return decisions;
}

}  // namespace catmaze
