#pragma once

#include <cstdint>
#include <optional>

#include "game/maze/board/tile.hpp"

namespace catmaze {

/// Where a search is. In a tour of several goals it can be on one place in many states.
struct SearchState {
    Point place;
    std::uint16_t goals_seen = 0;  ///< A bit for each.
    bool from_goal = false;        ///< It belongs to the backward half of a search from both ends.

    friend bool operator==(SearchState, SearchState) = default;
};

/// An entry of the open list.
struct OpenEntry : SearchState {
    std::optional<Point> parent;
    double g = 0;
    double h = 0;
    double priority = 0;  ///< The entry with the lowest is taken next.
};

/// One thing that a search does. Every view of a search is made from a list of these.
struct SearchEvent {
    enum class Kind : std::uint8_t {
        Opened,    ///< A place joins the open list.
        Improved,  ///< One that was known joins it again, by a better way.
        Skipped,   ///< One that was known is passed over.
        Taken,     ///< One leaves the open list, and its neighbours follow.
        GoalTaken  ///< The same for a goal, which does not count as expanded.
    };

    Kind kind;
    OpenEntry entry;  ///< Only one that joins the open list needs its parent and its figures.
};

class SearchObserver {
public:
    virtual ~SearchObserver() = default;
    virtual void hear(const SearchEvent& event) = 0;
};

}  // namespace catmaze
