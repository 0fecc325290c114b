#pragma once

#include "game/maze/model/maze.hpp"

namespace catmaze {

/// What makes a maze worth playing.
struct MazeAppeal {
    int moves = 0;      ///< Of the cheapest route.
    int walk = 0;       ///< The time that it takes, in steps from tile to tile. Mud takes two.
    int decisions = 0;  ///< Forks on it.
    /// Wrong turns that head toward the mouse, and go on too far to be seen through at a glance.
    int temptations = 0;
    bool shortest_is_cheapest = true;
    int crossings = 0;  ///< Places where the route goes over or under a bridge.
    int hiding_places = 0;
    /// Whether the route fetches the key or takes the flap, or the mouse leads a real chase.
    bool uses_its_twist = false;
};

/// The maze must have a route.
MazeAppeal appeal_of(Maze made);

}  // namespace catmaze
