#pragma once

#include <optional>
#include <string>
#include <vector>

#include "game/maze/basics/progress.hpp"
#include "game/rules/basics/turn_rules.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// Turns that win a level.
struct Plan {
    std::vector<Command> turns;
    int cost = 0;
};

/// For a route that `solve_level` found.
Plan plan_of(const Route& route);

struct LevelQuery {
    Position from;
    bool estimates = true;  ///< A*, or else Dijkstra.
    int limit = most_positions;
};

/// A* in which a node is a whole position, and an edge is a turn as `TurnRules` plays it.
SearchResult solve_level(const TurnRules& rules, const LevelQuery& query,
                         const Progress& progress = {});

/// The same, but throws an `Error` rather than give up.
SearchResult solve_level_fully(const TurnRules& rules, const LevelQuery& query,
                               const Progress& progress = {});

/// The same, but empty if the search is too long to run within a frame.
std::optional<SearchResult> solve_level_briefly(const TurnRules& rules, const Position& from);

/// A letter a turn: U, D, L, R, or a dot for a wait.
std::string letters_of(const Plan& plan);

/// What each turn of a plan does.
std::vector<Outcome> outcomes_of(const TurnRules& rules, Position from, const Plan& plan);

/// A position of a plan, as A* ranks it.
struct PlanStep {
    Position position;
    int g = 0;
    int h = 0;
};

/// From the level's start to the win, both included.
std::vector<PlanStep> steps_of(const TurnRules& rules, const Plan& plan);

}  // namespace catmaze
