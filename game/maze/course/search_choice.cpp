#include "game/maze/course/search_choice.hpp"

#include <algorithm>

namespace catmaze {
namespace {

using engine::message;
using Clash = std::optional<engine::Message>;

bool has_side_over(const Maze& maze, int tiles) {
    return std::max(maze.grid.size().width, maze.grid.size().height) > tiles;
}

Clash clash_of_rules(const SearchRules& rules, const Maze& maze) {
    if (!maze.is_tiled() && (rules.diagonals || rules.step_costs || rules.order)) {
        return message("clash.not_tiled");
    }
    if (rules.cut_corners && !rules.diagonals) {
        return message("clash.cut_corners");
    }
    if (rules.all_goals && std::ssize(maze.more_goals) >= most_goals) {
        return message("clash.many_goals", maze.more_goals.size() + 1, most_goals);
    }
    if (rules.all_goals && !maze.more_goals.empty() &&
        has_side_over(maze, most_tour_tiles_a_side)) {
        return message("clash.tour_too_large", most_tour_tiles_a_side);
    }
    return std::nullopt;
}

Clash clash_of_solver(const SearchChoice& choice, const Maze& maze) {
    const SearchRules& rules = choice.rules;
    if (choice.tours(maze) && (choice.jumps() || choice.solver->name == "bidirectional")) {
        return message("clash.tour_solver", choice.solver->name);
    }
    if (!choice.jumps()) {
        return std::nullopt;
    }
    if (!rules.diagonals) {
        return message("clash.jump_moves");
    }
    const bool is_even = maze.terrain.empty() && !maze.grid.has_mud();
    if (!is_even ||
        (rules.step_costs && rules.step_costs->diagonal > 2 * rules.step_costs->straight)) {
        return message("clash.jump_costs");
    }
    return std::nullopt;
}

Clash clash_of_heuristic(const SearchChoice& choice, const Maze& maze) {
    const Heuristic heuristic = choice.heuristic.value_or(Heuristic::Zero);
    const bool needs_tiles = heuristic == Heuristic::Octile || heuristic == Heuristic::Chebyshev;
    if (maze.roads && heuristic != Heuristic::Zero && heuristic != Heuristic::Own) {
        return message("clash.road_heuristic");
    }
    if ((needs_tiles && !maze.is_tiled()) ||
        (heuristic == Heuristic::Own && choice.usual_heuristic(maze) != Heuristic::Own)) {
        return message("clash.heuristic", all_heuristics[static_cast<std::size_t>(heuristic)].name);
    }
    return std::nullopt;
}

bool is_too_large(const SearchChoice& choice, const Maze& maze) {
    return !choice.is_plain_on(maze) && has_side_over(maze, most_course_tiles_a_side);
}

}  // namespace

Heuristic SearchChoice::usual_heuristic(const Maze& maze) const {
    if (maze.roads || tours(maze)) {
        return Heuristic::Own;
    }
    return rules.diagonals ? Heuristic::Octile : Heuristic::Manhattan;
}

Heuristic SearchChoice::heuristic_on(const Maze& maze) const {
    return solver->estimates() ? heuristic.value_or(usual_heuristic(maze)) : Heuristic::Zero;
}

Ties SearchChoice::tie_rule() const {
    if (solver->order >= Order::Oldest) {
        return solver->order == Order::Oldest ? Ties::Oldest : Ties::Newest;
    }
    return rules.ties.value_or(Ties::Newest);
}

bool SearchChoice::is_plain_on(const Maze& maze) const {
    const bool has_plain_rules = rules == SearchRules{.all_goals = rules.all_goals} && !tours(maze);
    return has_plain_rules && !maze.is_only_for_study() && !jumps() &&
           heuristic_on(maze) <= Heuristic::Zero;
}

std::optional<engine::Message> clash_of(const SearchChoice& choice, const Maze& maze) {
    for (const Clash& clash :
         {clash_of_rules(choice.rules, maze), clash_of_heuristic(choice, maze)}) {
        if (clash) {
            return clash;
        }
    }
    if (is_too_large(choice, maze)) {
        return message("clash.too_large", most_course_tiles_a_side);
    }
    return clash_of_solver(choice, maze);
}

SearchChoice fitted_to(SearchChoice choice, const Maze& maze) {
    choice.rules.cut_corners = choice.rules.cut_corners && choice.rules.diagonals;
    if (clash_of_rules(choice.rules, maze)) {
        choice.rules = {.ties = choice.rules.ties};
    }
    if (clash_of_solver(choice, maze)) {
        choice.solver = &default_solver();
    }
    if (clash_of_heuristic(choice, maze)) {
        choice.heuristic.reset();
    }
    return is_too_large(choice, maze) ? SearchChoice{} : choice;
}

SearchChoice for_working_by_hand(SearchChoice choice) {
    choice.rules.ties = choice.tie_rule();
    return choice;
}

}  // namespace catmaze
