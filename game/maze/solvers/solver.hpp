#pragma once

#include <span>
#include <string_view>

#include "game/maze/basics/progress.hpp"
#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// Which open tile a solver takes next.
enum class Order : std::uint8_t { LowestF, LowestG, LowestH, Oldest, Newest };

/// A row of the table that feeds the menus, the command line and the tests.
struct Solver {
    std::string_view name;
    Order order;
    Solution (*search)(Places, const Query&, UnwatchedSearch&);
    Solution (*search_watched)(Places, const Query&, SearchObserver&);
    double weight = 1;  ///< Of h, unless the query gives one.

    bool estimates() const { return order == Order::LowestF || order == Order::LowestH; }
};

std::span<const Solver> all_solvers();

/// It needs diagonal moves, so it is not in the table, and only `find_path` can run it.
const Solver& jump_point_solver();

/// The A* behind the hint, autoplay and the best score.
const Solver& default_solver();

// Each throws an `Error` that lists the names.
const Solver& parse_solver(std::string_view name);
Heuristic parse_heuristic(std::string_view name);

/// The weight that `solver` gives h for this query.
double weight_of(const Solver& solver, const Query& query);

/// Whether the solver, with this heuristic and weight, finds a cheapest route in every maze.
bool always_cheapest(const Solver& solver, const Query& query);

/// Throws an `Error` if the start or the goal is off the grid or in a wall.
Solution solve(const Solver& solver, Places places, const Query& query,
               const Progress& progress = {});

}  // namespace catmaze
