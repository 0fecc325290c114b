#pragma once

#include "game/player/adventure_progress.hpp"
#include "game/player/classic_progress.hpp"
#include "game/player/settings.hpp"
#include "game/player/top_scores.hpp"

namespace catmaze {

/// What the save holds of one level. Either may be null.
struct SavedRuns {
    SharedReplay unfinished;
    SharedReplay record;
};

/// All that the game remembers about a player.
struct SaveData {
    Settings settings;
    ClassicProgress classic;
    AdventureProgress adventure;
    TopScores chase;

    /// Those of every mode count toward the prizes.
    int total_stars() const { return classic.total_stars() + adventure.total_stars(); }

    /// Keeps the better record and the longer unfinished run of each level.
    void add_progress(const SaveData& other);

    /// Also takes the settings, except those of the window.
    void import_from(const SaveData& other);

    // These look in the section that the maze's campaign names.

    SavedRuns runs_on(const MazeSource& source) const;
    void keep(const SharedReplay& run);

    /// Keeps a run that has been kept before, unless another game has got further since. `moved`
    /// is whether the run has gained commands.
    void carry_on(const SharedReplay& run, bool moved);

    void finish(const SharedReplay& win);
};

}  // namespace catmaze
