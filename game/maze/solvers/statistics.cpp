#include "game/maze/solvers/statistics.hpp"

#include <queue>

namespace catmaze {
namespace {

void flood(Places places, Point from, std::vector<bool>& seen, ProgressMeter& meter) {
    std::queue<Point> queue;
    seen[places.index_of(from)] = true;
    for (queue.push(from); !queue.empty(); queue.pop()) {
        for (const Way way : places.ways(queue.front())) {
            const Point next = way.to;
            if (!seen[places.index_of(next)]) {
                seen[places.index_of(next)] = true;
                queue.push(next);
            }
        }
        meter.add();
    }
}

/// Euler's formula: a drawing has links - places + regions faces, and each face is either a loop or
/// just the middle of four open tiles. This is one place's share of that, regions aside.
int share_of_loops(Places places, Point place) {
    int links = 0;
    for (const Way way : places.ways(place)) {
        links += places.index_of(way.to) > places.index_of(place) ? 1 : 0;
    }
    const bool is_square =
        places.grid() != nullptr && links == 2 && places.is_open(place + Point{1, 1});
    return links - 1 - static_cast<int>(is_square);
}

}  // namespace

Statistics measure(Places places, std::optional<Point> start, std::optional<Point> goal,
                   const Progress& progress) {
    Statistics counts;
    std::vector<bool> seen(places.table_length());
    ProgressMeter meter(progress, Work::Searching, 2 * places.open_count());
    for (int y = 0; y < places.size().height; ++y) {
        for (int x = 0; x < places.size().width; ++x) {
            const Point place{x, y};
            if (!places.is_open(place)) {
                continue;
            }
            const unsigned ways = places.ways(place).size();
            counts.open += 1;
            counts.mud += static_cast<int>(places.at(place) == Tile::Mud);
            counts.dead_ends += static_cast<int>(ways == 1 && place != start && place != goal);
            counts.junctions += static_cast<int>(ways >= 3);
            counts.loops += share_of_loops(places, place);
            if (!seen[places.index_of(place)]) {
                counts.loops += 1;
                flood(places, place, seen, meter);
            }
            meter.add();
        }
    }
    return counts;
}

int count_decisions(Places places, Point start, const Route& route) {
    int decisions = 0;
    Point place = start;
    for (const Exit move : route.moves) {
        const unsigned ways_on = places.ways(place).size() - (place == start ? 0 : 1);
        decisions += ways_on > 1 ? 1 : 0;
        place = places.way(place, move).to;
    }
    return decisions;
}

}  // namespace catmaze
