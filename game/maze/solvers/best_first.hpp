#pragma once

#include "game/maze/solvers/frontier.hpp"
#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// How a best-first search ranks a tile: by g + weight × h, or by that without g.
struct Ranking {
    bool counts_g = true;
    Heuristic heuristic = Heuristic::Manhattan;
    double weight = 1;

    Visit visit(Point place, std::optional<Direction> came_by, int g, Point goal) const {
        // Multiples of 1/1024 add up exactly, so that no platform's rounding can break a tie.
        constexpr double grain = 1024;
        const double h = std::floor(weight * distance(heuristic, place, goal) * grain) / grain;
        return {place, came_by, g, h, counts_g ? g + h : h};
    }
};

/// Takes the open tile that ranks lowest, until that is the goal.
template <class Observer>
Solution best_first(const Grid& grid, const Query& query, Ranking ranking, Observer& observer) {
    Frontier<Direction> frontier(grid.padded().size());
    const auto open = [&](Point place, std::optional<Direction> came_by, int g) {
        const Visit visit = ranking.visit(place, came_by, g, query.goal);
        frontier.open(grid.index_of(place), came_by.value_or(Direction::Right), g, visit.priority);
        observer.opened(visit);
    };
    const auto came_by = [&](Point place) { return frontier.came_by(grid.index_of(place)); };

    Solution solution;
    open(query.start, std::nullopt, 0);
    while (const auto best = frontier.take()) {
        const Point place = grid.place_of(best->node);
        observer.taken(place);
        if (place == query.goal) {
            solution.route = trace_back(grid, query, came_by);
            break;
        }
        ++solution.expanded;
        for (const Direction move : grid.exits(place)) {
            const int g = best->g + cost_to_enter(grid.at(place + move));
            if (frontier.improves(grid.index_of(place + move), g)) {
                open(place + move, move, g);
            }
        }
    }
    return solution;
}

/// Ranks by g alone, and so spreads evenly in every direction.
template <class Observer>
Solution dijkstra(const Grid& grid, const Query& query, Observer& observer) {
    return best_first(grid, query, {.heuristic = Heuristic::Zero}, observer);
}

/// Ranks by h alone: quick, and easily led the long way round.
template <class Observer>
Solution greedy(const Grid& grid, const Query& query, Observer& observer) {
    return best_first(grid, query, {false, query.heuristic, query.weight.value_or(1)}, observer);
}

/// A* that trusts h too much. Its route costs at most the weight times the cheapest.
template <class Observer>
Solution weighted(const Grid& grid, const Query& query, Observer& observer) {
    return best_first(grid, query, {true, query.heuristic, query.weight.value_or(usual_weight)},
                      observer);
}

}  // namespace catmaze
