#pragma once

#include <string>
#include <string_view>

#include "game/player/save_data.hpp"

namespace catmaze {

inline constexpr std::size_t most_save_bytes = std::size_t{256} << 20U;

std::string write_save(const SaveData& data);

/// Throws `NewerFormat` for a later release's save, and `Error` for a damaged one. A setting that
/// is missing or out of range takes its default instead: that is no reason to lose the progress.
SaveData read_save(std::string_view text);

/// By its first bytes, so that an exported save can be told from a maze.
bool is_save_file(const std::string& path);

/// Throws an `Error` that names the file.
SaveData load_exported_save(const std::string& path);

}  // namespace catmaze
