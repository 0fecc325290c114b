#pragma once

#include <string>
#include <string_view>

#include "game/player/save_data.hpp"

namespace catmaze {

inline constexpr const char* save_name = "save.json";
inline constexpr std::size_t most_save_bytes = std::size_t{256} << 20U;

std::string write_save(const SaveData& data);

/// Throws `NewerFormat` for a later release's save, and `Error` for a text that is no save. A part
/// that is missing or unfit takes its default: that is no reason to lose the rest.
SaveData read_save(std::string_view text);

/// So that an exported save can be told from a maze.
bool is_save_file(const std::string& path);

}  // namespace catmaze
