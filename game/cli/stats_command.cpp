#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/search/search.hpp"
#include "game/search/statistics.hpp"

namespace catmaze {
namespace {

using Json = nlohmann::ordered_json;

struct RouteFigures {
    std::size_t moves = 0;
    int cost = 0;
    int decisions = 0;
};

std::optional<RouteFigures> plain_figures(const Maze& maze, Console& console) {
    const auto route = search(maze, {}, console.progress()).route;
    if (!route) {
        return std::nullopt;
    }
    return RouteFigures{route->moves.size(), static_cast<int>(route->cost),
                        count_decisions(maze.board(), maze.start, *route)};
}

/// A decision is a turn with more than one move to make, other than straight back.
std::optional<RouteFigures> level_figures(const Maze& maze, Console& console) {
    const TurnRules rules(std::make_shared<const Maze>(maze));
    const auto route = solve_level_fully(rules, {rules.start()}, console.progress()).route;
    if (!route) {
        return std::nullopt;
    }
    const Plan plan = plan_of(*route);
    RouteFigures figures{plan.turns.size(), plan.cost};
    Point previous = maze.start;
    for (const Outcome& turn : outcomes_of(rules, rules.start(), plan)) {
        const auto leads_on = [&](Direction move) {
            const Outcome tried = rules.play(turn.before, move_command(move));
            return tried.moved() && tried.after.cat != previous;
        };
        figures.decisions += std::ranges::count_if(all_directions, leads_on) > 1 ? 1 : 0;
        previous = turn.before.cat;
    }
    return figures;
}

std::string stats_as_json(const Maze& maze, const Statistics& counts,
                          const std::optional<RouteFigures>& route) {
    const Size size = maze.cells() ? maze.cells()->layout().cells() : maze.grid().size();
    Json json{
        {"width", size.width},
        {"height", size.height},
        {"open", counts.open},
        {"mud", counts.mud},
        {"dead_ends", counts.dead_ends},
        {"junctions", counts.junctions},
        {"loops", counts.loops},
        {"moves", route ? Json(route->moves) : Json()},
        {"cost", route ? Json(route->cost) : Json()},
        {"decisions", route ? Json(route->decisions) : Json()},
    };
    if (maze.cells()) {
        json["shape"] = name_of(maze.cells()->layout().shape());
    }
    return json.dump() + '\n';
}

std::string size_text(const Maze& maze) {
    if (!maze.cells()) {
        return fmt::format("{} × {} tiles", maze.grid().size().width, maze.grid().size().height);
    }
    const Layout& layout = maze.cells()->layout();
    if (layout.shape() == Shape::Round) {
        return fmt::format("{} rings", layout.cells().width);
    }
    return fmt::format("{} × {} {} cells", layout.cells().width, layout.cells().height,
                       name_of(layout.shape()));
}

std::string stats_as_text(const Maze& maze, const Statistics& counts,
                          const std::optional<RouteFigures>& route, bool has_ends) {
    std::string text;
    const auto row = [&text](const char* name, const auto& value) {
        text += fmt::format("{:<11}{}\n", name, value);
    };
    row("Size", size_text(maze));
    row("Open", fmt::format("{} {}, {} of them mud", counts.open, maze.cells() ? "cells" : "tiles",
                            counts.mud));
    row("Dead ends", counts.dead_ends);
    row("Junctions", counts.junctions);
    row("Loops", counts.loops);
    if (route) {
        row("Route", fmt::format("{} moves, cost {}", route->moves, route->cost));
        row("Decisions", route->decisions);
    } else {
        row("Route", has_ends ? "none" : "unknown; give --from X,Y and --to X,Y");
    }
    return text;
}

}  // namespace

ExitStatus stats_command(const StatsOptions& options, Console& console) {
    const MazeFile file = options.maze.open_any(console);
    const Maze& maze = file.maze;
    if (maze.is_only_for_study()) {
        throw UsageError(
            "stats counts mazes, and this is a road map or terrain; solve can search it");
    }
    const Statistics counts = measure(maze.board(), file.start(), file.goal(), console.progress());

    const bool has_ends = !file.missing_end;
    std::optional<RouteFigures> figures;
    if (has_ends) {
        figures = maze.is_level() ? level_figures(maze, console) : plain_figures(maze, console);
    }
    console.print(options.json ? stats_as_json(maze, counts, figures)
                               : stats_as_text(maze, counts, figures, has_ends));
    return has_ends && !figures ? ExitStatus::NoRoute : ExitStatus::Success;
}

}  // namespace catmaze
