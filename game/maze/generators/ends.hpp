#pragma once

#include "game/maze/generators/maze_code.hpp"
#include "game/maze/model/maze.hpp"

namespace catmaze {

/// Gives a carved maze its start and its goal, on the rim. In a plain rectangle they are gaps in
/// the outer wall, and the goal of a round maze is in the middle.
void place_ends(Maze& maze, const MazeCode& code);

}  // namespace catmaze
