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
    /// By these an import knows the player on any device. One is drawn at the first export, and
    /// players who are merged pool theirs.
    std::set<std::string> identities;
    bool removed = false;  ///< They keep everything, and can be brought back.

    engine::Message label() const;
    /// Those of every mode count toward the prizes.
    int total_stars() const { return classic.total_stars() + adventure.total_stars(); }

    bool owns(const Prize& prize) const;
    /// Whether they are shown by this name, in any language and whatever its case.
    bool is_called(std::string_view wanted) const;

    /// Keeps the better record of each level, and every unfinished run.
    void add_progress(const Player& other);
    /// Erases Classic, and takes off whatever is then no longer theirs.
    void start_classic_over();

    // These look in the section that the maze's campaign names.
    SavedRuns runs_on(const MazeSource& source) const;
    void keep(const SharedReplay& run);
    /// Keeps a run that has been kept before, unless another game has got further since. `moved`
    /// is whether the run has gained commands.
    void carry_on(const SharedReplay& run, bool moved);
    void finish(const SharedReplay& win);
};

}  // namespace catmaze
