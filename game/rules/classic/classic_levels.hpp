#pragma once

#include <cstdint>

#include "game/rules/classic/journey.hpp"

namespace catmaze {

inline constexpr int highest_level = 1'000'000;

/// What it takes to draw a maze at random.
struct MazeDraw {
    std::uint64_t seed = 0;
    const Generator* plain_generator = nullptr;  ///< Set for a player who wants plain mazes.
    MazeFit fit;
};

/// A plain Level 1 is 4 by 4 cells and each adds one a side, until the generator can go no larger.
/// For a little one they grow half as fast.
MazeCode classic_maze(int level, MazeDraw draw);

}  // namespace catmaze
