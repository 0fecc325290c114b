#include "game/rules/classic/classic_levels.hpp"

#include <algorithm>

#include "game/maze/generators/generate.hpp"
#include "game/rules/classic/maze_appeal.hpp"

namespace catmaze {

MazeCode classic_maze(int level, MazeDraw draw) {
    if (draw.plain_generator == nullptr) {
        return journey_maze(level, draw.seed, draw.fit);
    }
    const int growth = draw.fit.little ? (level - 1) / 2 : level - 1;
    const int side = std::min(4 + growth, draw.plain_generator->most_cells);
    MazeCode code{draw.plain_generator, {side, side}, draw.seed};

    // A small maze can be nearly all one corridor, with nowhere to hide things.
    constexpr int side_with_room = 10;
    for (int tries = 50; tries > 0 && side < side_with_room; --tries, ++code.seed) {
        if (appeal_of(generate(code)).hiding_places >= 2) {
            break;
        }
    }
    return code;
}

}  // namespace catmaze
