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

    /// Adds the progress of a save from elsewhere to this, and takes its settings, except those of
    /// the window.
    void import_from(const SaveData& other);

    // These look in the section that the maze's campaign names.

    SavedRuns runs_on(const MazeSource& source) const;
    void keep(const SharedReplay& run);
    void finish(const SharedReplay& win);
};

}  // namespace catmaze
