#pragma once

#include <string>
#include <string_view>

#include "game/player/save_data.hpp"

namespace catmaze {

std::string write_save(const SaveData& data);

/// Throws `NewerFormat` for a later release's save, and `Error` for a damaged one. A setting that
/// is missing or out of range takes its default instead: that is no reason to lose the progress.
SaveData read_save(std::string_view text);

}  // namespace catmaze
