#pragma once

#include <optional>

#include "game/rules/adventure/level_search.hpp"

namespace catmaze {

// How good a level is, in figures. Daily puzzles are chosen by them, so none may ever change, and
// none depends on how a search breaks its ties.

/// What a walk through all of a level's positions finds.
struct LevelMetrics {
    int par = 0;
    /// The positions that can be reached for less than par: all that a player who has no insight
    /// must rule out. This is the measure of difficulty.
    int difficulty = 0;
    int best_routes = 0;  ///< How many routes win at par, counted up to 100.
    int tiles_used = 0;   ///< The tiles that the cat can stop on, or slide over.
    int traps = 0;        ///< Turns off a best route after which the level cannot be won.
    Plan plan;            ///< The first best route, in the order of `all_turns`.
};

/// Empty if the level cannot be won, or has more than `limit` positions.
std::optional<LevelMetrics> measure_level(const TurnRules& rules, int limit = most_positions);

}  // namespace catmaze
