#include "game/search/recording/wording.hpp"

#include <cmath>

#include <fmt/format.h>

#include "game/search/choice/search_options.hpp"

namespace catmaze {

using engine::Message;
using engine::message;

std::string figure_text(double value, int most_decimals) {
    if (is_infinite(value)) {
        return "inf";
    }
    std::string text = fmt::format("{:.{}f}", value, most_decimals);
    const bool is_whole = std::abs(value - std::round(value)) < 1e-9;
    text.erase(text.find_last_not_of('0') + 1);
    if (text.ends_with('.')) {
        return is_whole ? text.substr(0, text.size() - 1) : text + '0';
    }
    return text;
}

double ranking_figure(const OpenEntry& entry) {
    // Depth-first search takes the most moves first, and so ranks by minus them.
    return std::abs(entry.priority);
}

Message solver_label(const Solver& solver) {
    return message(fmt::format("solver.{}", solver.name));
}

Message heuristic_label(Heuristic heuristic, const Maze& maze) {
    if (heuristic == Heuristic::Manhattan &&
        (maze.shape() == Shape::Hex || maze.shape() == Shape::Round)) {
        return message(fmt::format("heuristic.{}", name_of(maze.shape())));
    }
    if (heuristic == Heuristic::Own && !maze.roads()) {
        return message("heuristic.tour");
    }
    return message(fmt::format("heuristic.{}", name_of(heuristic)));
}

Message search_name(const SearchRecording& search) {
    const SearchChoice& choice = search.choice();
    Message name = solver_label(search.solver());
    if (!search.solver().estimates()) {
        return name;
    }
    if (const Heuristic heuristic = choice.heuristic_on(search.maze());
        heuristic != choice.usual_heuristic(search.maze())) {
        name = message("lab.choice", name, heuristic_label(heuristic, search.maze()));
    }
    if (choice.weight_of_h() != search.solver().weight) {
        name = message("lab.choice", name,
                       message("lab.weight", figure_text(choice.weight_of_h(), 3)));
    }
    if (choice.tie_rule() != search.solver().ties) {
        name = message("lab.choice", name,
                       message(fmt::format("ties.{}", name_of(choice.tie_rule()))));
    }
    return name;
}

Message figures_of(const Solver& solver, const OpenEntry& entry) {
    const std::string g = figure_text(entry.g, 2);
    if (solver.order == Order::LowestF) {
        return message("lab.sum", g, figure_text(entry.h, 2), figure_text(entry.priority, 2));
    }
    if (solver.counts_moves()) {
        return message("lab.moves_and_g", figure_text(ranking_figure(entry)), g);
    }
    return message(solver.estimates() ? "lab.g_and_h" : "lab.only_g", g, figure_text(entry.h, 2));
}

Message report_text(const HeuristicReport& report) {
    if (!report.admissible()) {
        return message("lab.overestimates", report.overestimated.size());
    }
    return message(report.consistent ? "lab.admissible" : "lab.inconsistent");
}

std::vector<Message> rules_in_words(const Maze& maze, const SearchChoice& choice) {
    const SearchRules& rules = choice.rules;
    const std::string straight =
        rules.step_costs ? figure_text(from_millionths(rules.step_costs->straight), 6) : "1";
    const std::string diagonal =
        rules.step_costs ? figure_text(from_millionths(rules.step_costs->diagonal), 6) : "√2";

    std::vector<Message> words;
    if (maze.is_tiled()) {
        words.push_back(message(rules.diagonals ? "rules.eight" : "rules.four", straight, diagonal,
                                letters_of(rules.order.value_or(all_directions))));
        if (rules.diagonals) {
            words.push_back(message(rules.cut_corners ? "rules.cut" : "rules.uncut"));
        }
    }
    if (maze.has_terrain() || maze.board().count(Tile::Mud) > 0) {
        words.push_back(message("rules.terrain"));
    }
    if (choice.solver->estimates()) {
        const Heuristic heuristic = choice.heuristic_on(maze);
        const Message name = heuristic_label(heuristic, maze);
        words.push_back(message(
            "rules.h", choice.weight_of_h() == 1
                           ? name
                           : message("lab.choice", name,
                                     message("lab.weight", figure_text(choice.weight_of_h(), 3)))));
        if (choice.tours(maze)) {
            words.push_back(
                message(heuristic == Heuristic::Own ? "rules.best_tour" : "rules.farthest"));
        } else if (maze.goals.size() > 1 && !maze.roads()) {
            words.push_back(message("rules.nearest"));
        }
    }
    words.push_back(message(fmt::format("rules.{}", name_of(choice.tie_rule()))));
    return words;
}

}  // namespace catmaze
