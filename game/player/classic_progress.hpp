#pragma once

#include <set>
#include <string>

#include "game/player/level_records.hpp"
#include "game/rules/basics/prizes.hpp"

namespace catmaze {

/// How far a player has got in the Classic game.
struct ClassicProgress : LevelRecords<int> {
    int reached = 1;  ///< Every level up to this one may be played, and Continue leads to it.
    // Both by name.
    std::set<std::string> kittens;
    std::set<std::string> presents_opened;

    static int level_of(const MazeSource& source) { return source.classic_level.value(); }

    bool started() const { return reached > 1 || !unfinished.empty(); }

    /// Keeps a level's run as it stands.
    void keep(const SharedReplay& run);

    /// Any win opens the next level.
    void finish(const SharedReplay& win);

    bool has_kitten(int kitten) const { return kittens.contains(kitten_name(kitten)); }
    /// The first that has been won and not opened, or null.
    const Prize* wrapped_present() const;

    void add(const ClassicProgress& other);
};

}  // namespace catmaze
