#pragma once

#include "game/maze/model/maze.hpp"

namespace catmaze {

/// All floor, with the cat at the left and the mouse at the right. It needs two tiles at least.
Maze empty_room(Size tiles);
/// The same inside a wall.
Maze walled_room(Size tiles);

/// A walled room of another size, with all of `maze` that fits into it from the top left.
Maze resized(const Maze& maze, Size tiles);

inline bool fits_the_maker(const Maze& maze) {
    return maze.is_tiled() && !maze.has_terrain() && maze.goals.size() == 1 &&
           std::max(maze.grid().size().width, maze.grid().size().height) <= most_level_tiles_a_side;
}

}  // namespace catmaze
