#pragma once

#include "game/maze/generators/carver.hpp"

namespace catmaze {

/// Wanders at random, and carves whenever it enters a cell for the first time. Every possible maze
/// is equally likely, but stumbling on the last few cells takes very long.
template <class Observer>
void aldous_broder(Carver<Observer>& maze, Rng& rng) {
    Point cell = maze.random_cell(rng);
    maze.open(cell);
    maze.step(CarveStep::Begin, cell);

    for (auto closed = maze.cells().area() - 1; closed > 0;) {
        const Direction side = maze.random_side(cell, rng);
        if (maze.is_open(cell + side)) {
            cell = cell + side;
            maze.step(CarveStep::Wander, cell);
        } else {
            cell = maze.link(cell, side);
            maze.step(CarveStep::Carve, cell);
            --closed;
        }
    }
}

}  // namespace catmaze
