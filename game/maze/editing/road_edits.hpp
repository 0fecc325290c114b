#pragma once

#include "game/maze/model/maze.hpp"

namespace catmaze {

// Changes to a road map that has been laid out. Each returns the changed map, or throws an `Error`
// that says why it cannot be made.

/// Two places and a road, to begin drawing from.
Maze new_road_map();

/// It is named by the first letter or number that is free.
Maze with_new_place(Maze maze, Vec2 position);
Maze with_place_moved(Maze maze, int place, Vec2 position);
Maze with_place_changed(Maze maze, int place, std::string_view name, std::optional<Cost> h);
Maze without_place(Maze maze, int place);

/// Adds the road, or changes its cost.
Maze with_road(Maze maze, RoadMap::Road road);
Maze without_road(Maze maze, int road);
/// Of two one-way roads between the same places, the cheaper is kept.
Maze with_one_way_roads(Maze maze, bool on);

}  // namespace catmaze
