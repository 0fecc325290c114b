#pragma once

#include <optional>
#include <string_view>
#include <vector>

#include "game/rules/adventure/level_search.hpp"

namespace catmaze {

// How good a level is, in figures. Daily puzzles are chosen by them, so none may ever change, and
// none depends on how a search breaks its ties.

/// What a walk through all of a level's positions finds.
struct Survey {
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
std::optional<Survey> survey(const TurnRules& rules, int limit = most_positions);

/// Whether any walk to the mouse by the fewest tiles, heedless of pieces, wins at par.
bool plain_walk_makes_par(const TurnRules& rules, int par);

/// A level with one of its ideas taken out.
struct Simplified {
    std::string_view idea;
    World world;  ///< The world that brings the idea.
    Maze maze;
};

/// One for each idea that the level has.
std::vector<Simplified> without_each_idea(const Maze& maze);

/// Whether `plan` wins `maze` at its par.
bool is_best_plan(const Maze& maze, const Plan& plan);

}  // namespace catmaze
