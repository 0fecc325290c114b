#pragma once

#include <span>
#include <string_view>

#include "game/maze/progress.hpp"
#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// A row of the table that feeds the menus, the command line and the tests.
struct Solver {
    std::string_view name;
    bool finds_cheapest;
    Solution (*search)(const Grid&, Query, UnwatchedSearch&);
    Solution (*search_watched)(const Grid&, Query, SearchObserver&);
};

std::span<const Solver> all_solvers();

/// The A* behind the hint, autoplay and the best score.
const Solver& default_solver();

/// Throws an `Error` that lists the solvers.
const Solver& parse_solver(std::string_view name);

/// Throws an `Error` if the start or the goal is off the grid or in a wall.
Solution solve(const Solver& solver, const Grid& grid, Query query, const Progress& progress = {});

}  // namespace catmaze
