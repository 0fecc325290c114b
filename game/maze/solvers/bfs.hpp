#pragma once

#include <queue>

#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// Breadth-first search takes tiles in the order that it found them. That gives the fewest moves,
/// but it is blind to mud: g is only reported, never compared.
template <class Observer>
Solution bfs(const Grid& grid, const Query& query, Observer& observer) {
    struct Waiting {
        Point place;
        int moves;
        int g;
    };
    std::queue<Waiting> queue;
    WaysBack ways(grid);
    const auto open = [&](Point place, std::optional<Direction> came_by, int moves, int g) {
        ways.record(place, came_by);
        queue.push({place, moves, g});
        observer.opened({place, came_by, g, 0, static_cast<double>(moves)});
    };

    Solution solution;
    for (open(query.start, std::nullopt, 0, 0); !queue.empty(); queue.pop()) {
        const Waiting here = queue.front();
        observer.taken(here.place);
        if (here.place == query.goal) {
            solution.route = ways.route(query);
            break;
        }
        ++solution.expanded;
        for (const Direction move : grid.exits(here.place)) {
            if (!ways.knows(here.place + move)) {
                open(here.place + move, move, here.moves + 1,
                     here.g + cost_to_enter(grid.at(here.place + move)));
            }
        }
    }
    return solution;
}

}  // namespace catmaze
