#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/maze/grid.hpp"

namespace catmaze {

struct Route {
    std::vector<Direction> moves;
    int cost = 0;

    friend bool operator==(const Route&, const Route&) = default;
};

struct Solution {
    std::optional<Route> route;  ///< Empty when the goal cannot be reached.
    int expanded = 0;            ///< Tiles whose neighbours were examined, so never the goal.

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// Both places must be open tiles of the grid.
struct Query {
    Point start;
    Point goal;
};

/// A tile as a search knows it.
struct Visit {
    Point place;
    std::optional<Direction> came_by;  ///< The move that reached it. A search's first has none.
    int g = 0;                         ///< The cost so far.
    double h = 0;                      ///< The estimate of the cost still to come.
    double priority = 0;               ///< The open tile with the lowest is taken next.
};

/// Watches a solver at work.
class SearchObserver {
public:
    virtual ~SearchObserver() = default;
    /// A tile joins the open list, or is offered to it again by another way.
    virtual void opened(const Visit& visit) = 0;
    /// A tile leaves the open list. Unless that ends the search, its neighbours follow.
    virtual void taken(const Visit& visit) = 0;
};

/// An observer that compiles away.
struct UnwatchedSearch {
    static void opened(const Visit& /*visit*/) {}
    static void taken(const Visit& /*visit*/) {}
};

/// Follows `came_by(place)` back from the goal to the start, and prices the route.
Route trace_back(const Grid& grid, Query query, auto came_by) {
    Route route;
    for (Point place = query.goal; place != query.start;) {
        const Direction move = came_by(place);
        route.moves.push_back(move);
        route.cost += cost_to_enter(grid.padded()[grid.index_of(place)]);
        place = place + opposite(move);
    }
    std::ranges::reverse(route.moves);
    return route;
}

/// A letter a move: U, D, L or R.
std::string letters_of(const Route& route);

/// Every tile of a route, both ends included.
std::vector<Point> tiles_of(const Route& route, Point start);

}  // namespace catmaze
