#pragma once

#include "game/maze/course/finding.hpp"
#include "game/maze/course/search_choice.hpp"

namespace catmaze {

/// Runs any search on any maze but a level. Throws an `Error` if the choice clashes with the maze.
Finding find_path(const Maze& maze, const SearchChoice& choice, SearchWatcher* watcher = nullptr);
Finding find_path(const Maze& maze, const SearchChoice& choice, const Progress& progress);

/// Under these rules, whatever the solver. Empty if there is no way.
std::optional<double> lowest_cost(const Maze& maze, SearchRules rules,
                                  const Progress& progress = {});

/// What holds of a choice's h, with its weight, on one maze.
struct HeuristicReport {
    std::vector<Point> overestimated;  ///< Where h is more than the true cost of the rest.
    bool consistent = true;            ///< No move lowers h by more than the move costs.

    bool admissible() const { return overestimated.empty(); }
};

HeuristicReport examine_heuristic(const Maze& maze, const SearchChoice& choice);

}  // namespace catmaze
