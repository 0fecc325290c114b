#pragma once

#include <numeric>

#include "game/maze/generators/carver.hpp"
#include "game/maze/generators/disjoint_sets.hpp"

namespace catmaze {

/// Takes every wall in a random order, and removes it unless its two cells are already connected.
/// Small islands appear everywhere and merge into one.
template <class Observer>
void kruskal(Carver<Observer>& maze, Rng& rng) {
    const Size cells = maze.cells();

    // Wall 2n is to the right of cell n, and wall 2n + 1 is below it.
    std::vector<int> walls(2 * cells.count());
    std::iota(walls.begin(), walls.end(), 0);
    DisjointSets connected(cells.count());

    maze.open({0, 0});
    maze.step(CarveStep::Begin, {0, 0});
    for (auto parts = cells.area(); parts > 1;) {
        const int wall = rng.take(walls);
        const Point cell = maze.cell_at(wall / 2);
        const Direction side = wall % 2 == 0 ? Direction::Right : Direction::Down;
        if (!cells.contains(cell + side)) {
            continue;
        }
        if (connected.join(maze.number_of(cell), maze.number_of(cell + side))) {
            maze.link(cell, side);
            maze.step(CarveStep::Carve, cell);
            --parts;
        } else {
            maze.step(CarveStep::Keep, cell);
        }
    }
}

}  // namespace catmaze
