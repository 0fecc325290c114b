#pragma once

#include <variant>

#include "game/rules/chase/chase_replay.hpp"
#include "game/rules/replay.hpp"

namespace catmaze {

/// What a replay file holds.
using AnyReplay = std::variant<SharedReplay, SharedChaseReplay>;

}  // namespace catmaze
