#pragma once

#include "game/maze/tiles/grid.hpp"

namespace catmaze {

// Replays hold only a seed and commands, so no figure in Chase's rules may change once released.

/// Waves grow harder up to this one, and then stay as hard.
inline constexpr int hardest_wave = 15;

/// How hard a wave is. Speeds are in parts a tick, and times in ticks.
struct WaveRules {
    static WaveRules of(int wave, bool relaxed);

    Size cells;
    int mice = 0;
    int dogs = 0;
    int catnips = 0;
    int mud_tiles = 0;

    int cat_speed = 0;
    int catnip_speed = 0;
    int dog_speed = 0;
    int strolling_speed = 0;  ///< Of a calm or winded mouse.
    int fleeing_speed = 0;    ///< Of an alarmed mouse, and of a frightened dog.

    int clock = 0;
    int safe_start = 0;
    int hunt = 0;
    int nap = 0;
    int warning = 0;
    int catnip_time = 0;
    int combo_time = 0;
    int stamina = 0;  ///< How long a mouse can flee before it is winded.
};

}  // namespace catmaze
