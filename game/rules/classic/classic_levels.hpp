#pragma once

#include "game/maze/generators/maze_code.hpp"

namespace catmaze {

inline constexpr int highest_level = 1'000'000;

/// What it takes to draw a maze at random.
struct MazeDraw {
    const Generator& generator;  ///< The one that the player has chosen for Classic.
    std::uint64_t seed;
};

/// Level 1 is 4 by 4 cells and each adds one a side, until the generator can go no larger.
inline MazeCode classic_maze(int level, MazeDraw draw) {
    const int side = std::min(level + 3, draw.generator.most_cells);
    return {&draw.generator, {side, side}, draw.seed};
}

}  // namespace catmaze
