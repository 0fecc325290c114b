#pragma once

#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// Wanders from a closed cell until it meets the maze, then carves that walk without its loops.
/// Every possible maze is equally likely.
template <class AnyCarver>
void wilson(AnyCarver& maze, Rng& rng) {
    const Point first = maze.random_cell(rng);
    maze.open(first);
    maze.step(CarveStep::Begin, first);

    // Remembering only the last way out of each cell is what erases the loops.
    std::vector<typename AnyCarver::Side> way_out(maze.cells().count());
    for (int number = 0; number < std::ssize(way_out); ++number) {
        const Point start = maze.cell_at(number);
        if (!maze.has(start)) {
            continue;
        }
        for (Point cell = start; !maze.is_open(cell);) {
            maze.step(CarveStep::Wander, cell);
            const auto side = maze.random_side(cell, rng);
            way_out[maze.number_of(cell)] = side;
            cell = maze.neighbour(cell, side);
        }

        bool joined = maze.is_open(start);
        for (Point cell = start; !joined;) {
            const auto side = way_out[maze.number_of(cell)];
            joined = maze.is_open(maze.neighbour(cell, side));
            cell = maze.link(cell, side);
            maze.step(joined ? CarveStep::Join : CarveStep::Carve, cell);
        }
    }
}

}  // namespace catmaze
