#pragma once

#include <variant>

#include "game/rules/chase/chase_replay.hpp"
#include "game/rules/run/replay.hpp"

namespace catmaze {

/// What a replay file holds.
using AnyReplay = std::variant<SharedReplay, SharedChaseReplay>;

struct Verification {
    std::optional<engine::Message> fault;  ///< Why it is not what it claims, if it is not.
    AnyReplay played;                      ///< With the whole score that the rules give it.
};

/// Plays it through the rules of its mode.
Verification verify(const AnyReplay& replay, const Progress& progress = {});

}  // namespace catmaze
