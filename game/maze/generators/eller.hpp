#pragma once

#include "game/maze/basics/disjoint_sets.hpp"
#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// Opens at least one cell of each set downward, and returns the sets of the row below.
template <class Observer>
DisjointSets eller_descend(Carver<Observer>& maze, Rng& rng, int y, DisjointSets& row) {
    const int width = maze.cells().width;
    std::vector<std::vector<int>> sets(width);
    for (int x = 0; x < width; ++x) {
        sets[row.leader(x)].push_back(x);
    }

    DisjointSets below(width);
    for (const std::vector<int>& members : sets) {
        if (members.empty()) {
            continue;
        }
        const int certain = members[rng.below(members.size())];
        for (const int x : members) {
            if (x == certain || rng.coin()) {
                below.join(certain, x);
                maze.step(CarveStep::Carve, maze.link({x, y}, Direction::Down));
            }
        }
    }
    return below;
}

/// Works one row at a time, and remembers only which cells of that row are already connected.
/// It joins some neighbours that are not, and carries every set down. The last row joins them all.
template <class Observer>
void eller(Carver<Observer>& maze, Rng& rng) {
    const Size cells = maze.cells();
    maze.open({0, 0});
    maze.step(CarveStep::Begin, {0, 0});

    DisjointSets row(cells.width);
    for (int y = 0; y < cells.height; ++y) {
        const bool last = y + 1 == cells.height;
        for (int x = 0; x + 1 < cells.width; ++x) {
            if ((last || rng.coin()) && row.join(x, x + 1)) {
                maze.step(CarveStep::Join, maze.link({x, y}, Direction::Right));
            } else {
                maze.step(CarveStep::Keep, {x, y});
            }
        }
        if (!last) {
            row = eller_descend(maze, rng, y, row);
        }
    }
}

}  // namespace catmaze
