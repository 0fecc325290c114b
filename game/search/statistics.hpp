#pragma once

#include "game/maze/basics/progress.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// Counts of tiles or cells, and of loops.
struct Statistics {
    int open = 0;
    int mud = 0;
    int dead_ends = 0;  ///< Open tiles with one way out, other than the start and the goal.
    int junctions = 0;  ///< Open tiles with three or more ways out.
    int loops = 0;      ///< Islands of wall that can be walked round. A perfect maze has none.
};

Statistics measure(const Board& board, std::optional<Point> start, std::optional<Point> goal,
                   const Progress& progress = {});

/// How many tiles of a route offer more than one way on.
int count_decisions(const Board& board, Point start, const Route& route);

}  // namespace catmaze
