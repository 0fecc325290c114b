#pragma once

#include <array>

#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// A* with Manhattan distance, and no heap.
///
/// A move changes h by 1 and g by 1 or 3, so it raises f = g + h by 0, 2 or 4. The open list is
/// therefore three stacks: the tiles at the lowest f, at f + 2 and at f + 4.
template <class Observer>
Solution astar(const Grid& grid, Query query, Observer& observer) {
    struct Entry {
        Point place;
        Direction came_by;
    };
    std::vector<std::optional<Direction>> came_by(grid.padded().size());
    std::array<std::vector<Entry>, 3> open;
    open[0].push_back({query.start, Direction::Right});

    Solution solution;
    for (int f = manhattan(query.start, query.goal);
         !open[0].empty() || !open[1].empty() || !open[2].empty(); f += 2) {
        while (!open[0].empty()) {
            const Entry entry = open[0].back();
            open[0].pop_back();
            auto& mark = came_by[grid.index_of(entry.place)];
            if (mark) {
                continue;
            }
            mark = entry.came_by;
            const int h = manhattan(entry.place, query.goal);
            observer.taken({entry.place, entry.came_by, f - h, 1.0 * h, 1.0 * f});
            if (entry.place == query.goal) {
                solution.route = trace_back(
                    grid, query, [&](Point place) { return *came_by[grid.index_of(place)]; });
                return solution;
            }
            ++solution.expanded;
            for (const Direction move : grid.exits(entry.place)) {
                const Point next = entry.place + move;
                if (!came_by[grid.index_of(next)]) {
                    const int rise = cost_to_enter(grid.at(next)) + manhattan(next, query.goal) - h;
                    open[rise / 2].push_back({next, move});
                }
            }
        }
        std::ranges::rotate(open, open.begin() + 1);
    }
    return solution;
}

}  // namespace catmaze
