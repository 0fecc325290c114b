#pragma once

#include "game/maze/generators/carver.hpp"

namespace catmaze {

/// A random depth-first walk. It tunnels on until it is boxed in, then backs up to the last cell
/// with a closed neighbour. That makes long winding corridors and few dead ends.
template <class Observer>
void backtracker(Carver<Observer>& maze, Rng& rng) {
    Point cell = maze.random_cell(rng);
    maze.open(cell);
    maze.step(CarveStep::Begin, cell);

    std::vector<Direction> way_here;
    for (;;) {
        const DirectionList choices = maze.closed_neighbours(cell);
        if (!choices.empty()) {
            way_here.push_back(rng.pick(choices));
            cell = maze.link(cell, way_here.back());
            maze.step(CarveStep::Carve, cell);
        } else if (!way_here.empty()) {
            cell = cell + opposite(way_here.back());
            way_here.pop_back();
            maze.step(CarveStep::Retreat, cell);
        } else {
            return;
        }
    }
}

}  // namespace catmaze
