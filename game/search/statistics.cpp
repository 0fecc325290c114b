#include "game/search/statistics.hpp"

#include <queue>

namespace catmaze {
namespace {

void flood(const Board& board, Point from, std::vector<bool>& seen, ProgressMeter& meter) {
    std::queue<Point> queue;
    seen[board.index_of(from)] = true;
    for (queue.push(from); !queue.empty(); queue.pop()) {
        for (const Way way : board.ways(queue.front())) {
            const Point next = way.to;
            if (!seen[board.index_of(next)]) {
                seen[board.index_of(next)] = true;
                queue.push(next);
            }
        }
        meter.add();
    }
}

/// Euler's formula: a drawing has links - places + regions faces, and each face is either a loop or
/// just the middle of four open tiles. This is one place's share of that, regions aside.
int share_of_loops(const Board& board, Point place) {
    int links = 0;
    for (const Way way : board.ways(place)) {
        links += board.index_of(way.to) > board.index_of(place) ? 1 : 0;
    }
    const bool is_square =
        board.as_grid() != nullptr && links == 2 && board.is_open(place + Point{1, 1});
    return links - 1 - static_cast<int>(is_square);
}

}  // namespace

Statistics measure(const Board& board, std::optional<Point> start, std::optional<Point> goal,
                   const Progress& progress) {
    Statistics counts;
    std::vector<bool> seen(board.table_length());
    ProgressMeter meter(progress, Work::Searching, 2 * board.open_count());
    board.each_place([&](Point place) {
        const unsigned ways = board.ways(place).size();
        counts.open += 1;
        counts.mud += static_cast<int>(board.at(place) == Tile::Mud);
        counts.dead_ends += static_cast<int>(ways == 1 && place != start && place != goal);
        counts.junctions += static_cast<int>(ways >= 3);
        counts.loops += share_of_loops(board, place);
        if (!seen[board.index_of(place)]) {
            counts.loops += 1;
            flood(board, place, seen, meter);
        }
        meter.add();
    });
    return counts;
}

int count_decisions(const Board& board, Point start, const Route& route) {
    int decisions = 0;
    Point place = start;
    for (const Exit move : route.moves) {
        const unsigned ways_on = board.ways(place).size() - (place == start ? 0 : 1);
        decisions += ways_on > 1 ? 1 : 0;
        place = board.way(place, move).to;
    }
    return decisions;
}

}  // namespace catmaze
