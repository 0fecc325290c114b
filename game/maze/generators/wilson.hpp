#pragma once

#include "game/maze/generators/carver.hpp"

namespace catmaze {

/// Wanders from a closed cell until it meets the maze, then carves that walk without its loops.
/// Every possible maze is equally likely.
template <class Observer>
void wilson(Carver<Observer>& maze, Rng& rng) {
    const Point first = maze.random_cell(rng);
    maze.open(first);
    maze.step(CarveStep::Begin, first);

    // Remembering only the last way out of each cell is what erases the loops.
    std::vector<Direction> way_out(maze.cells().count());
    for (int number = 0; number < std::ssize(way_out); ++number) {
        const Point start = maze.cell_at(number);
        for (Point cell = start; !maze.is_open(cell);) {
            maze.step(CarveStep::Wander, cell);
            const Direction side = maze.random_side(cell, rng);
            way_out[maze.number_of(cell)] = side;
            cell = cell + side;
        }

        bool joined = maze.is_open(start);
        for (Point cell = start; !joined;) {
            const Direction side = way_out[maze.number_of(cell)];
            joined = maze.is_open(cell + side);
            cell = maze.link(cell, side);
            maze.step(joined ? CarveStep::Join : CarveStep::Carve, cell);
        }
    }
}

}  // namespace catmaze
