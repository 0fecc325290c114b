#pragma once

#include <string>
#include <string_view>

#include "game/rules/run/any_replay.hpp"

namespace catmaze {

std::string write_replay(const Replay& replay);
std::string write_replay(const ChaseReplay& replay);

/// Throws an `Error` that names the field at fault. It does not check the commands against the
/// maze: `find_fault` does.
AnyReplay read_replay(std::string_view text);

/// By its first bytes, so that a dropped replay can be told from a maze.
bool is_replay_file(const std::string& path);

/// Throws an `Error` that also names the file.
AnyReplay load_replay(const std::string& path);

}  // namespace catmaze
