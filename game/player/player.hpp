#pragma once

#include <string>

#include "game/player/adventure_progress.hpp"
#include "game/player/classic_progress.hpp"
#include "game/player/player_id.hpp"
#include "game/player/settings.hpp"

namespace catmaze {

inline constexpr int most_letters_in_a_name = 16;

/// What a player has of one level. Either may be null.
struct SavedRuns {
    SharedReplay unfinished;
    SharedReplay record;
};

/// All that the game remembers about one member of the household.
struct Player {
    PlayerId id = PlayerId::First;
    std::string name;  ///< Empty until the first player gives one.
    Settings settings;
    ClassicProgress classic;
    AdventureProgress adventure;
    std::set<std::string> lessons_done;

    engine::Message label() const;
    /// Those of every mode count toward the prizes.
    int total_stars() const { return classic.total_stars() + adventure.total_stars(); }

    /// Keeps the better record and the longer unfinished run of each level.
    void add_progress(const Player& other);

    // These look in the section that the maze's campaign names.
    SavedRuns runs_on(const MazeSource& source) const;
    void keep(const SharedReplay& run);
    /// Keeps a run that has been kept before, unless another game has got further since. `moved`
    /// is whether the run has gained commands.
    void carry_on(const SharedReplay& run, bool moved);
    void finish(const SharedReplay& win);
};

}  // namespace catmaze
