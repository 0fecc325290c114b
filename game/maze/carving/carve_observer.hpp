#pragma once

#include <cstdint>

#include "game/maze/board/way.hpp"

namespace catmaze {

/// What a generator has just done, at some cell.
enum class CarveStep : std::uint8_t {
    Begin,    ///< Chose a place to start from.
    Carve,    ///< Opened a passage.
    Retreat,  ///< Left a cell that has nothing new beside it.
    Wander,   ///< Moved without carving.
    Join,     ///< Tied a new part to the rest of the maze.
    Keep,     ///< Left a wall standing.
    Build,    ///< Put up a wall.
};

/// Watches a generator at work.
class CarveObserver {
public:
    virtual ~CarveObserver() = default;
    virtual void changed(Point place, Tile tile) = 0;
    /// A passage between two cells of a graph was opened.
    virtual void linked(Point cell, Way way) = 0;
    /// Everything inside the outer wall became floor.
    virtual void cleared() = 0;
    /// Ends a step, after the changes that it made.
    virtual void stepped(CarveStep step, Point cell) = 0;
};

/// An observer that compiles away.
struct UnwatchedCarving {
    static void changed(Point /*place*/, Tile /*tile*/) {}
    static void cleared() {}
    static void stepped(CarveStep /*step*/, Point /*cell*/) {}
};

}  // namespace catmaze
