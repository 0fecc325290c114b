#pragma once

#include "game/rules/adventure/designer.hpp"

namespace catmaze {

/// How much a designer should like a level. Only differences between two qualities mean anything.
int quality_of(const TurnRules& rules, const LevelMetrics& figures, int wanted_par);

/// How many reasons there are that a level will not do. They take longer to find than its quality.
int count_flaws(const TurnRules& rules, const LevelMetrics& figures, const Recipe& recipe);

}  // namespace catmaze
