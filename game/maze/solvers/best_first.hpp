#pragma once

#include "game/maze/solvers/frontier.hpp"
#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// How a best-first search ranks a tile: by g + weight × h, or by that without g.
struct Ranking {
    bool counts_g = true;
    Heuristic heuristic = Heuristic::Manhattan;
    double weight = 1;

    Visit visit(Places places, Point place, std::optional<Exit> way_back, int g, Point goal) const {
        // Multiples of 1/1024 add up exactly, so that no platform's rounding can break a tie.
        constexpr double grain = 1024;
        const double h =
            std::floor(weight * distance(places, heuristic, place, goal) * grain) / grain;
        return {place, way_back, g, h, counts_g ? g + h : h};
    }
};

/// Takes the open tile that ranks lowest, until that is the goal.
template <class Observer>
Solution best_first(Places places, const Query& query, Ranking ranking, Observer& observer) {
    Frontier<Exit> frontier(places.table_length());
    const auto open = [&](Point place, std::optional<Exit> way_back, int g) {
        const Visit visit = ranking.visit(places, place, way_back, g, query.goal);
        frontier.open(places.index_of(place), way_back.value_or(Exit{}), g, visit.priority);
        observer.opened(visit);
    };
    const auto way_back = [&](Point place) { return frontier.came_by(places.index_of(place)); };

    Solution solution;
    open(query.start, std::nullopt, 0);
    while (const auto best = frontier.take()) {
        const Point place = places.place_of(best->node);
        observer.taken(place);
        if (place == query.goal) {
            solution.route = trace_back(places, query, way_back);
            break;
        }
        ++solution.expanded;
        for (const Way way : places.ways(place)) {
            const int g = best->g + places.cost(way);
            if (frontier.improves(places.index_of(way.to), g)) {
                open(way.to, way.back, g);
            }
        }
    }
    return solution;
}

/// Ranks by g alone, and so spreads evenly in every direction.
template <class Observer>
Solution dijkstra(Places places, const Query& query, Observer& observer) {
    return best_first(places, query, {.heuristic = Heuristic::Zero}, observer);
}

/// Ranks by h alone: quick, and easily led the long way round.
template <class Observer>
Solution greedy(Places places, const Query& query, Observer& observer) {
    return best_first(places, query, {false, query.heuristic, query.weight.value_or(1)}, observer);
}

/// A* that trusts h too much. Its route costs at most the weight times the cheapest.
template <class Observer>
Solution weighted(Places places, const Query& query, Observer& observer) {
    return best_first(places, query, {true, query.heuristic, query.weight.value_or(usual_weight)},
                      observer);
}

}  // namespace catmaze
