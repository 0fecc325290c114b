#pragma once

#include <deque>

#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// Keeps a list of cells that may still grow. Always growing the newest would be the backtracker,
/// and always a random one would be like Prim; this takes the newest three times in four.
template <class AnyCarver>
void growing_tree(AnyCarver& maze, Rng& rng) {
    const Point first = maze.random_cell(rng);
    maze.open(first);
    maze.step(CarveStep::Begin, first);

    std::deque<PackedCell> growing{PackedCell(first)};
    while (!growing.empty()) {
        const bool newest = rng.percent(75);
        PackedCell& chosen = newest ? growing.back() : growing[rng.below(growing.size())];
        const Point cell = chosen.point();

        const auto choices = maze.closed_neighbours(cell);
        if (!choices.empty()) {
            growing.emplace_back(maze.link(cell, rng.pick(choices)));
            maze.step(newest ? CarveStep::Carve : CarveStep::Join, growing.back().point());
            continue;
        }
        if (&chosen == &growing.back()) {
            growing.pop_back();
        } else {
            // The oldest fills the gap, which is quick and leaves the newest where they are.
            chosen = growing.front();
            growing.pop_front();
        }
        maze.step(CarveStep::Retreat, cell);
    }
}

}  // namespace catmaze
