#pragma once

#include "game/maze/generators/carver.hpp"

namespace catmaze {

/// Tunnels at random until it is boxed in, like the backtracker. It then hunts row by row for a
/// closed cell, joins that to the maze and tunnels on, so it needs no stack.
template <class Observer>
void hunt_and_kill(Carver<Observer>& maze, Rng& rng) {
    // All that the hunt has passed is open. So the first closed cell always touches the maze, and
    // each hunt can go on from where the last one stopped.
    for (int number = 0; number < maze.cells().area(); ++number) {
        Point cell = maze.cell_at(number);
        if (number == 0) {
            maze.open(cell);
            maze.step(CarveStep::Begin, cell);
        } else if (!maze.is_open(cell)) {
            maze.link(cell, rng.pick(maze.open_neighbours(cell)));
            maze.step(CarveStep::Join, cell);
        } else {
            continue;
        }

        for (DirectionList choices = maze.closed_neighbours(cell); !choices.empty();
             choices = maze.closed_neighbours(cell)) {
            cell = maze.link(cell, rng.pick(choices));
            maze.step(CarveStep::Carve, cell);
        }
    }
}

}  // namespace catmaze
