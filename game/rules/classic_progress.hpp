#pragma once

#include <map>

#include "game/rules/replay.hpp"

namespace catmaze {

/// How far a player has got in the Classic game.
struct ClassicProgress {
    int level = 1;    ///< Where Continue leads.
    int reached = 1;  ///< Every level up to this one may be played.

    /// By level. Each level keeps its own maze in progress, so going back to one loses nothing.
    std::map<int, SharedReplay> unfinished;
    std::map<int, SharedReplay> records;

    bool started() const { return reached > 1 || !unfinished.empty(); }
    int stars_at(int at_level) const;
    int total_stars() const;

    /// Both are null when the level has none.
    SharedReplay unfinished_at(int at_level) const;
    SharedReplay record_at(int at_level) const;

    /// Keeps a level's run as it stands.
    void keep(const SharedReplay& run);

    /// Any win opens the next level, but a win by autoplay sets no record.
    void finish(const SharedReplay& win);

    bool would_be_record(const Replay& win) const;
};

}  // namespace catmaze
