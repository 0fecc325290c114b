#pragma once

#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// Carves each row as runs of random length, and opens one cell of each run upward. The top row
/// has nowhere to open to, so it is one long run.
template <class Observer>
void sidewinder(Carver<Observer>& maze, Rng& rng) {
    const Size cells = maze.cells();
    maze.open({0, 0});
    maze.step(CarveStep::Begin, {0, 0});

    for (int y = 0; y < cells.height; ++y) {
        int run_start = 0;
        for (int x = 0; x < cells.width; ++x) {
            const bool run_goes_on = x + 1 < cells.width && (y == 0 || rng.coin());
            if (run_goes_on) {
                maze.step(CarveStep::Carve, maze.link({x, y}, Direction::Right));
            } else if (y > 0) {
                const Point door{run_start + rng.below(x + 1 - run_start), y};
                maze.link(door, Direction::Up);
                maze.step(CarveStep::Join, door);
                run_start = x + 1;
            }
        }
    }
}

}  // namespace catmaze
