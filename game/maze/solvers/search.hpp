#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/maze/grid/grid.hpp"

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

/// A way to estimate the cost from a tile to the goal.
enum class Heuristic : std::uint8_t { Manhattan, Euclidean, Zero };

struct HeuristicName {
    std::string_view name;
    Heuristic heuristic;
};

inline constexpr std::array all_heuristics{HeuristicName{"manhattan", Heuristic::Manhattan},
                                           HeuristicName{"euclidean", Heuristic::Euclidean},
                                           HeuristicName{"zero", Heuristic::Zero}};

double distance(Heuristic heuristic, Point from, Point to);

/// The weight of the `weighted` solver, unless the query gives one.
inline constexpr double usual_weight = 2;

/// Both places must be open tiles of the grid. Solvers that use no estimate ignore the rest.
struct Query {
    Point start;
    Point goal;
    Heuristic heuristic = Heuristic::Manhattan;
    std::optional<double> weight;  ///< What h is multiplied by.
};

/// A tile as a search knows it.
struct Visit {
    Point place;
    std::optional<Direction> came_by;  ///< The move that reached it. A search's first has none.
    int g = 0;                         ///< The cost so far.
    double h = 0;                      ///< The estimate of the cost still to come.
    double priority = 0;               ///< The open tile with the lowest is taken next.
    bool from_goal = false;  ///< It belongs to the backward half of a search from both ends.
};

/// Watches a solver at work.
class SearchObserver {
public:
    virtual ~SearchObserver() = default;
    /// A tile joins the open list, or is offered to it again by another way.
    virtual void opened(const Visit& visit) = 0;
    /// A tile leaves the open list. Unless that ends the search, its neighbours follow.
    virtual void taken(Point place, bool from_goal) = 0;

    void taken(Point place) { taken(place, false); }
};

/// An observer that compiles away.
struct UnwatchedSearch {
    static void opened(const Visit& /*visit*/) {}
    static void taken(Point /*place*/, bool /*from_goal*/ = false) {}
};

/// Follows `came_by(place)` back from the goal to the start, and prices the route.
Route trace_back(const Grid& grid, const Query& query, auto came_by) {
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

/// Which tiles a search has reached, and by what move, in a byte each.
class WaysBack {
public:
    explicit WaysBack(const Grid& grid) : grid_(grid), marks_(grid.padded().size()) {}

    bool knows(Point place) const { return marks_[grid_.index_of(place)] != 0; }
    void record(Point place, std::optional<Direction> came_by) {
        marks_[grid_.index_of(place)] =
            static_cast<std::uint8_t>(1 + index_of(came_by.value_or(Direction::Right)));
    }
    Route route(const Query& query) const {
        return trace_back(grid_, query, [this](Point place) {
            return static_cast<Direction>(marks_[grid_.index_of(place)] - 1);
        });
    }

private:
    const Grid& grid_;
    std::vector<std::uint8_t> marks_;
};

/// A letter a move: U, D, L or R.
std::string letters_of(const Route& route);

/// Every tile of a route, both ends included.
std::vector<Point> tiles_of(const Route& route, Point start);

}  // namespace catmaze
