#pragma once

#include "game/maze/basics/deck.hpp"
#include "game/maze/basics/disjoint_sets.hpp"
#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// In a large maze nearly all the time would go on waiting for memory, so this asks early for what
/// the coming walls will need. GCC drops a call that only prefetches, unless it is inlined.
template <class AnyCarver>
[[gnu::always_inline]] inline void look_ahead(const AnyCarver& maze, const Deck& walls,
                                              const DisjointSets& connected) {
    const auto cells_beside = [&](int ahead) {
        const int wall = walls.peek(ahead);
        const int cell = wall / AnyCarver::walls_a_cell;
        const int step = wall % AnyCarver::walls_a_cell == 0 ? 1 : maze.cells().width;
        return std::array{cell, std::min(cell + step, static_cast<int>(maze.cells().count()) - 1)};
    };
    for (const int cell : cells_beside(Deck::farthest_peek)) {
        connected.prefetch(cell);
    }
    for (const int cell : cells_beside(Deck::farthest_peek / 2)) {
        connected.prefetch(connected.parent(cell));
    }
}

/// Takes every wall in a random order, and removes it unless its two cells are already connected.
/// Small islands appear everywhere and merge into one.
template <class AnyCarver>
void kruskal(AnyCarver& maze, Rng& rng) {
    const Size cells = maze.cells();

    Deck walls(AnyCarver::walls_a_cell * cells.count(), rng);
    DisjointSets connected(cells.count());

    const Point first = first_cell(maze);
    maze.open(first);
    maze.step(CarveStep::Begin, first);
    for (auto parts = maze.cell_count(); parts > 1;) {
        const int wall = walls.deal();
        look_ahead(maze, walls, connected);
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
