#pragma once

#include <queue>

#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// Breadth-first search takes tiles in the order that it found them. That gives the fewest moves,
/// but it is blind to mud: g is only reported, never compared.
template <class Observer>
Solution bfs(Places places, const Query& query, Observer& observer) {
    struct Waiting {
        Point place;
        int moves;
        int g;
    };
    std::queue<Waiting> queue;
    WaysBack ways(places);
    const auto open = [&](Point place, std::optional<Exit> way_back, int moves, int g) {
        ways.record(place, way_back);
        queue.push({place, moves, g});
        observer.opened({place, way_back, g, 0, static_cast<double>(moves)});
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
        for (const Way way : places.ways(here.place)) {
            if (!ways.knows(way.to)) {
                open(way.to, way.back, here.moves + 1, here.g + places.cost(way));
            }
        }
    }
    return solution;
}

}  // namespace catmaze
