#pragma once

#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// Depth-first search always takes the tile that it saw last, so it follows one passage to its end
/// before it tries another. It finds a route if there is one, however long.
template <class Observer>
Solution dfs(const Grid& grid, const Query& query, Observer& observer) {
    struct Waiting {
        Point place;
        std::optional<Direction> came_by;
        int moves;
        int g;
    };
    std::vector<Waiting> stack;
    const auto open = [&](const Waiting& tile) {
        stack.push_back(tile);
        // The tile that was seen last is also the deepest.
        observer.opened({tile.place, tile.came_by, tile.g, 0, -static_cast<double>(tile.moves)});
    };

    Solution solution;
    WaysBack ways(grid);
    open({query.start, std::nullopt, 0, 0});
    while (!stack.empty()) {
        const Waiting here = stack.back();
        stack.pop_back();
        if (ways.knows(here.place)) {
            continue;
        }
        ways.record(here.place, here.came_by);
        observer.taken(here.place);
        if (here.place == query.goal) {
            solution.route = ways.route(query);
            break;
        }
        ++solution.expanded;
        for (const Direction move : grid.exits(here.place)) {
            if (!ways.knows(here.place + move)) {
                open({here.place + move, move, here.moves + 1,
                      here.g + cost_to_enter(grid.at(here.place + move))});
            }
        }
    }
    return solution;
}

}  // namespace catmaze
