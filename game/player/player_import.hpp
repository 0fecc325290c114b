#pragma once

#include <map>

#include "game/player/save_data.hpp"

// Bringing the players of a `file` into the household that is `here`. Each player of the file must
// have an identity, unless they are blank.

namespace catmaze {

/// Who the user has said is who: a player's id in the file, and their id here.
using SamePlayers = std::map<PlayerId, PlayerId>;

/// The players here whom `arriving` might be, which only the user can tell. They have the same
/// name, or one of the two has none.
std::vector<Player> lookalikes(const SaveData& here, const SaveData& file, const Player& arriving,
                               const SamePlayers& answers);

/// Adds to each player here the progress of the same player in the file, and the others join under
/// names that are free. Settings are taken only where none have been made. `language` is for the
/// name of a player who has none.
void import_players(SaveData& here, const SaveData& file, const SamePlayers& answers,
                    const std::string& language);

}  // namespace catmaze
