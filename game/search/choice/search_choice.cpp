#include "game/search/choice/search_choice.hpp"

#include <algorithm>

namespace catmaze {
namespace {

using engine::message;
using Conflict = std::optional<engine::Message>;

bool has_side_over(const Maze& maze, int tiles) {
    return maze.is_tiled() && std::max(maze.grid().size().width, maze.grid().size().height) > tiles;
}

Conflict conflict_in_rules(const SearchRules& rules, const Maze& maze) {
    if (!maze.is_tiled() && (rules.diagonals || rules.step_costs || rules.order)) {
        return message("conflict.not_tiled");
    }
    if (rules.cut_corners && !rules.diagonals) {
        return message("conflict.cut_corners");
    }
    if (rules.all_goals && std::ssize(maze.goals) > most_goals) {
        return message("conflict.many_goals", maze.goals.size(), most_goals);
    }
    if (rules.all_goals && maze.goals.size() > 1 && has_side_over(maze, most_tour_tiles_a_side)) {
        return message("conflict.tour_too_large", most_tour_tiles_a_side);
    }
    return std::nullopt;
}

Conflict conflict_in_solver(const SearchChoice& choice, const Maze& maze) {
    const SearchRules& rules = choice.rules;
    if (choice.tours(maze) && choice.solver->method != Method::Plain) {
        return message("conflict.tour_solver", choice.solver->name);
    }
    if (!choice.jumps()) {
        return std::nullopt;
    }
    if (!rules.diagonals) {
        return message("conflict.jump_moves");
    }
    const bool is_even = maze.is_tiled() && !maze.has_terrain() && !maze.grid().has_mud();
    if (!is_even ||
        (rules.step_costs && rules.step_costs->diagonal > 2 * rules.step_costs->straight)) {
        return message("conflict.jump_costs");
    }
    return std::nullopt;
}

Conflict conflict_in_heuristic(const SearchChoice& choice, const Maze& maze) {
    const Heuristic heuristic = choice.heuristic.value_or(Heuristic::Zero);
    const bool needs_tiles = heuristic == Heuristic::Octile || heuristic == Heuristic::Chebyshev;
    if (maze.roads() && heuristic != Heuristic::Zero && heuristic != Heuristic::Own) {
        return message("conflict.road_heuristic");
    }
    if ((needs_tiles && !maze.is_tiled()) ||
        (heuristic == Heuristic::Own && choice.usual_heuristic(maze) != Heuristic::Own)) {
        return message("conflict.heuristic", name_of(heuristic));
    }
    return std::nullopt;
}

bool is_too_large(const SearchChoice& choice, const Maze& maze) {
    return !choice.is_plain_on(maze) && has_side_over(maze, most_course_tiles_a_side);
}

}  // namespace

Heuristic SearchChoice::usual_heuristic(const Maze& maze) const {
    if (maze.roads() || tours(maze)) {
        return Heuristic::Own;
    }
    return rules.diagonals ? Heuristic::Octile : Heuristic::Manhattan;
}

Heuristic SearchChoice::heuristic_on(const Maze& maze) const {
    return solver->estimates() ? heuristic.value_or(usual_heuristic(maze)) : Heuristic::Zero;
}

Ties SearchChoice::tie_rule() const {
    return solver->counts_moves() ? solver->ties : rules.ties.value_or(solver->ties);
}

Strategy SearchChoice::strategy_on(const Maze& maze) const {
    // With a weight, a route is within that many times the best only if h is consistent or closed
    // places are reopened. Of the heuristics that never overestimate, only a map's own may not be.
    const bool may_be_inconsistent = maze.roads() != nullptr &&
                                     heuristic_on(maze) == Heuristic::Own &&
                                     !maze.roads()->has_consistent_estimates();
    const bool reopens =
        solver->order == Order::LowestF && (weight_of_h() <= 1 || may_be_inconsistent);
    return {solver->order, tie_rule(), reopens};
}

bool SearchChoice::is_sure_on(const Maze& maze) const {
    const bool never_overestimates =
        heuristic_on(maze) == Heuristic::Zero || (is_plain_on(maze) && weight_of_h() <= 1);
    return solver->order == Order::LowestG ||
           (solver->order == Order::LowestF && never_overestimates);
}

bool SearchChoice::is_plain_on(const Maze& maze) const {
    const bool has_plain_rules = rules == SearchRules{.all_goals = rules.all_goals} && !tours(maze);
    return has_plain_rules && !maze.is_only_for_study() && !jumps() &&
           heuristic_on(maze) <= Heuristic::Zero;
}

std::optional<engine::Message> conflict_between(const SearchChoice& choice, const Maze& maze) {
    for (const Conflict& conflict :
         {conflict_in_rules(choice.rules, maze), conflict_in_heuristic(choice, maze)}) {
        if (conflict) {
            return conflict;
        }
    }
    if (is_too_large(choice, maze)) {
        return message("conflict.too_large", most_course_tiles_a_side);
    }
    return conflict_in_solver(choice, maze);
}

SearchChoice fitted_to(SearchChoice choice, const Maze& maze) {
    choice.rules.cut_corners = choice.rules.cut_corners && choice.rules.diagonals;
    if (conflict_in_rules(choice.rules, maze)) {
        choice.rules = {.ties = choice.rules.ties};
    }
    if (conflict_in_solver(choice, maze)) {
        choice.solver = &default_solver();
    }
    if (conflict_in_heuristic(choice, maze)) {
        choice.heuristic.reset();
    }
    return is_too_large(choice, maze) ? SearchChoice{} : choice;
}

SearchChoice for_working_by_hand(SearchChoice choice) {
    choice.rules.ties = choice.tie_rule();
    return choice;
}

}  // namespace catmaze
