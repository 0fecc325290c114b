#pragma once

#include "game/rules/adventure/designer.hpp"

namespace catmaze {

/// How much a designer should like a level. Only differences between two merits mean anything.
int merit_of(const TurnRules& rules, const Survey& figures, int wanted_par);

/// How many reasons there are that a level will not do. They take longer to find than its merit.
int count_flaws(const TurnRules& rules, const Survey& figures, const Recipe& recipe);

}  // namespace catmaze
