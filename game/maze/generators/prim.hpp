#pragma once

#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// Grows outward like a crystal. The frontier is every closed cell that touches the maze, and a
/// random one joins at each step. That makes many short dead ends and a fairly direct route.
template <class AnyCarver>
void prim(AnyCarver& maze, Rng& rng) {
    std::vector<PackedCell> frontier;
    const auto extend_frontier = [&](Point cell) {
        for (const auto side : maze.closed_neighbours(cell)) {
            // With a second open neighbour it is in the frontier already.
            if (maze.open_neighbours(maze.neighbour(cell, side)).size() == 1) {
                frontier.emplace_back(maze.neighbour(cell, side));
            }
        }
    };

    const Point first = maze.random_cell(rng);
    maze.open(first);
    extend_frontier(first);
    maze.step(CarveStep::Begin, first);

    while (!frontier.empty()) {
        const Point cell = rng.take(frontier).point();
        maze.link(cell, rng.pick(maze.open_neighbours(cell)));
        extend_frontier(cell);
        maze.step(CarveStep::Carve, cell);
    }
}

}  // namespace catmaze
