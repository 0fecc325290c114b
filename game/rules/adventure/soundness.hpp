#pragma once

#include <string_view>
#include <vector>

#include "game/rules/adventure/level_search.hpp"

namespace catmaze {

// Whether a level is a puzzle at all, or only a walk with ornaments.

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
