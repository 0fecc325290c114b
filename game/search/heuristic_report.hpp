#pragma once

#include <vector>

#include "game/search/choice/search_choice.hpp"

namespace catmaze {

/// What holds of a choice's h, with its weight, on one maze.
struct HeuristicReport {
    std::vector<Point> overestimated;  ///< Where h is more than the true cost of the rest.
    bool consistent = true;            ///< No move lowers h by more than the move costs.

    bool admissible() const { return overestimated.empty(); }
};

HeuristicReport examine_heuristic(const Maze& maze, const SearchChoice& choice);

}  // namespace catmaze
