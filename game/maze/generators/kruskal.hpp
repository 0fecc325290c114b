#pragma once

#include <numeric>

#include "game/maze/carving/carver.hpp"
#include "game/maze/grid/disjoint_sets.hpp"

namespace catmaze {

/// Takes every wall in a random order, and removes it unless its two cells are already connected.
/// Small islands appear everywhere and merge into one.
template <class AnyCarver>
void kruskal(AnyCarver& maze, Rng& rng) {
    const Size cells = maze.cells();

    std::vector<int> walls(AnyCarver::walls_a_cell * cells.count());
    std::iota(walls.begin(), walls.end(), 0);
    DisjointSets connected(cells.count());

    const Point first = first_cell(maze);
    maze.open(first);
    maze.step(CarveStep::Begin, first);
    for (auto parts = maze.cell_count(); parts > 1;) {
        const int wall = rng.take(walls);
        const Point cell = maze.cell_at(wall / AnyCarver::walls_a_cell);
        const auto side = maze.wall_of(cell, wall % AnyCarver::walls_a_cell);
        if (!side) {
            continue;
        }
        if (connected.join(maze.number_of(cell), maze.number_of(maze.neighbour(cell, *side)))) {
            maze.link(cell, *side);
            maze.step(CarveStep::Carve, cell);
            --parts;
        } else {
            maze.step(CarveStep::Keep, cell);
        }
    }
}

}  // namespace catmaze
