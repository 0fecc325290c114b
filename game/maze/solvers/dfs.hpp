#pragma once

#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// Depth-first search always takes the tile that it saw last, so it follows one passage to its end
/// before it tries another. It finds a route if there is one, however long.
template <class Observer>
Solution dfs(Places places, const Query& query, Observer& observer) {
    struct Waiting {
        Point place;
        std::optional<Exit> way_back;
        int moves;
        int g;
    };
    std::vector<Waiting> stack;
    const auto open = [&](const Waiting& tile) {
        stack.push_back(tile);
        // The tile that was seen last is also the deepest.
        observer.opened({tile.place, tile.way_back, tile.g, 0, -static_cast<double>(tile.moves)});
    };

    Solution solution;
    WaysBack ways(places);
    open({query.start, std::nullopt, 0, 0});
    while (!stack.empty()) {
        const Waiting here = stack.back();
        stack.pop_back();
        if (ways.knows(here.place)) {
            continue;
        }
        ways.record(here.place, here.way_back);
        observer.taken(here.place);
        if (here.place == query.goal) {
            solution.route = ways.route(query);
            break;
        }
        ++solution.expanded;
        for (const Way way : places.ways(here.place)) {
            if (!ways.knows(way.to)) {
                open({way.to, way.back, here.moves + 1, here.g + places.cost(way)});
            }
        }
    }
    return solution;
}

}  // namespace catmaze
