#pragma once

#include "game/maze/generators/maze_code.hpp"
#include "game/rules/classic/journey.hpp"

namespace catmaze {

inline constexpr int highest_level = 1'000'000;

/// What it takes to draw a maze at random.
struct MazeDraw {
    std::uint64_t seed = 0;
    const Generator* plain_generator = nullptr;  ///< Set for a player who wants plain mazes.
    bool tall = false;                           ///< The screen is.
};

/// A plain Level 1 is 4 by 4 cells and each adds one a side, until the generator can go no larger.
inline MazeCode classic_maze(int level, MazeDraw draw) {
    if (draw.plain_generator == nullptr) {
        return journey_maze(level, draw.seed, draw.tall);
    }
    const int side = std::min(level + 3, draw.plain_generator->most_cells);
    return {draw.plain_generator, {side, side}, draw.seed};
}

}  // namespace catmaze
