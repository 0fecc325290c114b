#pragma once

#include <string>
#include <string_view>

#include "game/rules/replay.hpp"

namespace catmaze {

std::string write_replay(const Replay& replay);

/// Throws an `Error` that names the field at fault. It does not check the commands against the
/// maze: `find_fault` does.
Replay read_replay(std::string_view text);

/// Throws an `Error` that also names the file.
Replay load_replay(const std::string& path);

}  // namespace catmaze
