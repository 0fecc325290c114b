#pragma once

#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// Opens each cell either up or to the left, on the toss of a coin. It needs no memory at all, but
/// the top row and the left column come out as straight corridors.
template <class Observer>
void binary_tree(Carver<Observer>& maze, Rng& rng) {
    maze.open({0, 0});
    maze.step(CarveStep::Begin, {0, 0});

    for (int number = 1; number < maze.cells().area(); ++number) {
        const Point cell = maze.cell_at(number);
        const bool up = cell.x == 0 || (cell.y > 0 && rng.coin());
        maze.link(cell, up ? Direction::Up : Direction::Left);
        maze.step(CarveStep::Carve, cell);
    }
}

}  // namespace catmaze
