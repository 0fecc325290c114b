#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "game/maze/model/maze.hpp"

namespace catmaze {

struct Route {
    std::vector<Exit> moves;
    int cost = 0;

    friend bool operator==(const Route&, const Route&) = default;
};

struct Solution {
    std::optional<Route> route;  ///< Empty when the goal cannot be reached.
    int expanded = 0;            ///< Tiles whose neighbours were examined, so never the goal.

    friend bool operator==(const Solution&, const Solution&) = default;
};

/// A way to estimate the cost from a place to the goal. `Manhattan` stands for
/// `Places::fewest_moves`, so without diagonals none overestimates on any shape. The solvers of
/// this folder know only the first three. `Own` is the h that a road map gives, or the cost of the
/// best tour of several goals.
enum class Heuristic : std::uint8_t { Manhattan, Euclidean, Zero, Octile, Chebyshev, Own };

struct HeuristicName {
    std::string_view name;
    Heuristic heuristic;
};

inline constexpr std::array all_heuristics{HeuristicName{"manhattan", Heuristic::Manhattan},
                                           HeuristicName{"euclidean", Heuristic::Euclidean},
                                           HeuristicName{"zero", Heuristic::Zero},
                                           HeuristicName{"octile", Heuristic::Octile},
                                           HeuristicName{"chebyshev", Heuristic::Chebyshev},
                                           HeuristicName{"own", Heuristic::Own}};

double distance(Places places, Heuristic heuristic, Point from, Point to);

/// The weight of the `weighted` solver, unless the query gives one.
inline constexpr double usual_weight = 2;

/// Both places must be open. Solvers that use no estimate ignore the rest.
struct Query {
    Point start;
    Point goal;
    Heuristic heuristic = Heuristic::Manhattan;
    std::optional<double> weight;  ///< What h is multiplied by.
};

/// A tile as a search knows it.
struct Visit {
    Point place;
    std::optional<Exit>
        way_back;            ///< To the place that it was reached from. A search's first has none.
    int g = 0;               ///< The cost so far.
    double h = 0;            ///< The estimate of the cost still to come.
    double priority = 0;     ///< The open tile with the lowest is taken next.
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

/// Follows `way_back(place)` from the goal to the start, and prices the route.
Route trace_back(Places places, const Query& query, auto way_back) {
    Route route;
    for (Point place = query.goal; place != query.start;) {
        const Way way = places.way(place, way_back(place));
        route.moves.push_back(way.back);
        route.cost += cost_to_enter(places.at(place));
        place = way.to;
    }
    std::ranges::reverse(route.moves);
    return route;
}

/// Which places a search has reached, and the way back from each, in a byte.
class WaysBack {
public:
    explicit WaysBack(Places places) : places_(places), marks_(places.table_length()) {}

    bool knows(Point place) const { return marks_[places_.index_of(place)] != 0; }

    void record(Point place, std::optional<Exit> way_back) {
        marks_[places_.index_of(place)] =
            static_cast<std::uint8_t>(1 + index_of(way_back.value_or(Exit{})));
    }

    Route route(const Query& query) const {
        return trace_back(places_, query, [this](Point place) {
            return exit_number(marks_[places_.index_of(place)] - 1U);
        });
    }

private:
    Places places_;
    std::vector<std::uint8_t> marks_;
};

/// For a route over tiles, a letter a move: U, D, L or R.
std::string letters_of(const Route& route);

/// Every place of a route, both ends included.
std::vector<Point> places_along(Places places, const Route& route, Point start);

}  // namespace catmaze
