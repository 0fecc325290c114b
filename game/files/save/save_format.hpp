#pragma once

#include <string>
#include <string_view>

#include "game/rules/adventure/adventure_progress.hpp"
#include "game/rules/chase/top_scores.hpp"
#include "game/rules/classic_progress.hpp"
#include "game/rules/settings.hpp"

namespace catmaze {

/// All that the game remembers about a player.
struct SaveData {
    Settings settings;
    ClassicProgress classic;
    AdventureProgress adventure;
    TopScores chase;
};

std::string write_save(const SaveData& data);

/// Throws `NewerFormat` for a later release's save, and `Error` for a damaged one. A setting that
/// is missing or out of range takes its default instead: that is no reason to lose the progress.
SaveData read_save(std::string_view text);

}  // namespace catmaze
