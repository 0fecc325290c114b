#pragma once

#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// Tunnels at random until it is boxed in, like the backtracker. It then hunts row by row for a
/// closed cell, joins that to the maze and tunnels on, so it needs no stack.
template <class AnyCarver>
void hunt_and_kill(AnyCarver& maze, Rng& rng) {
    auto closed = maze.cell_count();
    const auto tunnel_from = [&](Point cell) {
        --closed;
        for (auto choices = maze.closed_neighbours(cell); !choices.empty();
             choices = maze.closed_neighbours(cell)) {
            cell = maze.link(cell, rng.pick(choices));
            maze.step(CarveStep::Carve, cell);
            --closed;
        }
    };

    const Point first = first_cell(maze);
    maze.open(first);
    maze.step(CarveStep::Begin, first);
    tunnel_from(first);

    // Each hunt goes on from where the last one stopped. One sweep does for a rectangle. In an
    // outline a closed cell may not touch the maze yet, so the hunt sweeps down and up until none
    // is left.
    const auto last = static_cast<int>(maze.cells().area()) - 1;
    bool downward = false;
    while (closed > 0) {
        downward = !downward;
        for (int number = 0; number <= last; ++number) {
            const Point cell = maze.cell_at(downward ? number : last - number);
            if (!maze.has(cell) || maze.is_open(cell)) {
                continue;
            }
            if (const auto ways_in = maze.open_neighbours(cell); !ways_in.empty()) {
                maze.link(cell, rng.pick(ways_in));
                maze.step(CarveStep::Join, cell);
                tunnel_from(cell);
            }
        }
    }
}

}  // namespace catmaze
