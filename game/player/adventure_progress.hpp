#pragma once

#include <set>
#include <string>

#include "game/player/level_records.hpp"

namespace catmaze {

/// Winning this many levels of a world opens the next, so that no one level can bar the way.
inline constexpr int wins_to_open_a_world = 5;

/// How far a player has got in Adventure and the daily puzzles. Levels go by their codes.
struct AdventureProgress : LevelRecords<std::string> {
    std::set<std::string> won;           ///< By any means, even autoplay.
    std::set<std::string> pieces_shown;  ///< Each is shown at work once.

    static std::string level_of(const MazeSource& source) { return source.name(); }

    bool has_won(const LevelCode& level) const { return won.contains(to_string(level)); }
    int wins_in(World world) const;

    /// A level opens when the one before it is won.
    bool is_open(AdventureLevel level) const;

    /// The first open level that is not yet won; or else the last.
    AdventureLevel next_to_play() const;

    void keep(const SharedReplay& run);
    void finish(const SharedReplay& win);
    void add(const AdventureProgress& other);
};

}  // namespace catmaze
