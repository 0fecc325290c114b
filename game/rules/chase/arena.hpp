#pragma once

#include <vector>

#include "game/maze/tiles/grid.hpp"
#include "game/rules/chase/chase_setup.hpp"

namespace catmaze {

/// No dog starts fewer moves than this from a cat.
inline constexpr int fair_start_distance = 10;

/// A wave's maze, which has no dead end, and where everything starts.
struct Arena {
    static Arena of(ChaseCode code, int wave);

    Grid grid;
    std::vector<Point> cats;  ///< Always two, so that a code gives one maze for any number.
    std::vector<Point> dogs;
    std::vector<Point> mice;
    std::vector<Point> catnips;
};

}  // namespace catmaze
