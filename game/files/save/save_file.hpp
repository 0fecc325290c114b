#pragma once

#include <functional>

#include "engine/platform/system/store.hpp"
#include "game/player/save_data.hpp"

// The save is stored twice, as `save.json` and `save.backup.json`. Both functions add to `news`
// what the player should be told about a damaged one.

namespace catmaze {

/// The save, with what it lacks taken from the copy. Empty if there is neither. Throws an `Error`
/// if the save cannot be read or is from a newer version.
std::optional<SaveData> load_save(engine::Store& store, std::vector<engine::Message>& news);

/// Applies `edit` to the save as it is stored now, which keeps what another game has written and
/// what this one cannot read, and leaves the result in `data`. Without any save it starts from
/// `data`. Throws an `Error` on failure, and returns false if the store has to be asked again.
bool update_save(engine::Store& store, const std::function<void(SaveData&)>& edit, SaveData& data,
                 std::vector<engine::Message>& news);

}  // namespace catmaze
