#pragma once

#include <optional>
#include <vector>

#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// Where a search is. In a tour of several goals it can be on one place in many states.
struct SearchState {
    Point place;
    std::uint16_t goals_seen = 0;  ///< A bit for each.
    bool from_goal = false;        ///< It belongs to the backward half of a search from both ends.

    friend bool operator==(SearchState, SearchState) = default;
};

/// An entry of the open list.
struct Sighting : SearchState {
    std::optional<Point> parent;
    double g = 0;
    double h = 0;
    double priority = 0;  ///< The entry with the lowest is taken next.
};

class SearchWatcher {
public:
    virtual ~SearchWatcher() = default;

    /// A place joins the open list, or is offered to it again by another way.
    virtual void opened(const Sighting& sighting) = 0;
    /// `is_goal` means that its neighbours will not be examined.
    virtual void taken(SearchState state, bool is_goal) = 0;
};

struct PathStep {
    Point place;
    double g = 0;
    double h = 0;
};

/// What a search came to.
struct Finding {
    std::vector<PathStep> path;  ///< From the start to the goal. Empty if there is no way.
    int expanded = 0;

    bool found() const { return !path.empty(); }
    int moves() const { return static_cast<int>(path.size()) - 1; }
    std::optional<double> cost() const {
        return found() ? std::optional{path.back().g} : std::nullopt;
    }
};

}  // namespace catmaze
