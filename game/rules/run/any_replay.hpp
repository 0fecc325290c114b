#pragma once

#include <variant>

#include "game/rules/chase/chase_replay.hpp"
#include "game/rules/run/replay.hpp"

namespace catmaze {

/// What a replay file holds.
using AnyReplay = std::variant<SharedReplay, SharedChaseReplay>;

/// Plays it through the rules of its mode. Returns why it is not what it claims, if it is not.
std::optional<engine::Message> verify(const AnyReplay& replay, const Progress& progress = {});

}  // namespace catmaze
