#pragma once

#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// Wanders at random, and carves whenever it enters a cell for the first time. Every possible maze
/// is equally likely, but stumbling on the last few cells takes very long.
template <class AnyCarver>
void aldous_broder(AnyCarver& maze, Rng& rng) {
    Point cell = maze.random_cell(rng);
    maze.open(cell);
    maze.step(CarveStep::Begin, cell);

    for (auto closed = maze.cell_count() - 1; closed > 0;) {
        const auto side = maze.random_side(cell, rng);
        if (maze.is_open(maze.neighbour(cell, side))) {
            cell = maze.neighbour(cell, side);
            maze.step(CarveStep::Wander, cell);
        } else {
            cell = maze.link(cell, side);
            maze.step(CarveStep::Carve, cell);
            --closed;
        }
    }
}

}  // namespace catmaze
