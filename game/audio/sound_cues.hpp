#pragma once

#include "game/audio/sounds.hpp"
#include "game/rules/basics/turn_rules.hpp"
#include "game/rules/chase/chase_game.hpp"

namespace catmaze {

Sound sound_of(const ChaseEvent& event);

/// The sound of what a turn did. `steps` makes the left and right paws differ.
std::optional<Sound> sound_of(const Outcome& outcome, const TurnRules& rules, int steps);

}  // namespace catmaze
