#pragma once

#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// A random depth-first walk. It tunnels on until it is boxed in, then backs up to the last cell
/// with a closed neighbour. That makes long winding corridors and few dead ends.
template <class AnyCarver>
void backtracker(AnyCarver& maze, Rng& rng) {
    Point cell = maze.random_cell(rng);
    maze.open(cell);
    maze.step(CarveStep::Begin, cell);

    std::vector<typename AnyCarver::Side> ways_back;
    for (;;) {
        const auto choices = maze.closed_neighbours(cell);
        if (!choices.empty()) {
            const auto side = rng.pick(choices);
            ways_back.push_back(maze.way_back(cell, side));
            cell = maze.link(cell, side);
            maze.step(CarveStep::Carve, cell);
        } else if (!ways_back.empty()) {
            cell = maze.neighbour(cell, ways_back.back());
            ways_back.pop_back();
            maze.step(CarveStep::Retreat, cell);
        } else {
            return;
        }
    }
}

}  // namespace catmaze
