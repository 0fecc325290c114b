#pragma once

#include "game/player/level_records.hpp"

namespace catmaze {

/// How far a player has got in the Classic game.
struct ClassicProgress : LevelRecords<int> {
    int reached = 1;  ///< Every level up to this one may be played, and Continue leads to it.

    static int level_of(const MazeSource& source) { return source.classic_level.value(); }

    bool started() const { return reached > 1 || !unfinished.empty(); }

    /// Keeps a level's run as it stands.
    void keep(const SharedReplay& run);

    /// Any win opens the next level.
    void finish(const SharedReplay& win);

    void add(const ClassicProgress& other);
};

}  // namespace catmaze
