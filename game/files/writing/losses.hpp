#pragma once

#include "game/files/writing/write_maze.hpp"

namespace catmaze {

// What each format drops.
Losses lost_in_txt(const Maze& maze, RouteShown route);
Losses lost_in_csv(const Maze& maze, RouteShown route);
Losses lost_in_map(const Maze& maze, RouteShown route);
Losses lost_in_json(const Maze& maze, RouteShown route);
Losses lost_in_png(const Maze& maze, RouteShown route);
Losses lost_in_drawing(const Maze& maze, RouteShown route);

}  // namespace catmaze
