#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/maze/solvers/solver.hpp"
#include "game/maze/solvers/statistics.hpp"

namespace catmaze {
namespace {

using Json = nlohmann::ordered_json;

struct RouteFigures {
    std::size_t moves = 0;
    int cost = 0;
    int decisions = 0;
};

std::optional<RouteFigures> plain_figures(Places places, const Query& query, Console& console) {
    const auto route = solve(default_solver(), places, query, console.progress()).route;
    if (!route) {
        return std::nullopt;
    }
    return RouteFigures{route->moves.size(), route->cost,
                        count_decisions(places, query.start, *route)};
}

/// A decision is a turn with more than one move to make, other than straight back.
std::optional<RouteFigures> level_figures(const Maze& maze, Console& console) {
    const TurnRules rules(std::make_shared<const Maze>(maze));
    const auto plan = solve_level_fully(rules, {rules.start()}, console.progress()).plan;
    if (!plan) {
        return std::nullopt;
    }
    RouteFigures figures{plan->turns.size(), plan->cost};
    Point previous = maze.start;
    for (const Outcome& turn : outcomes_of(rules, rules.start(), *plan)) {
        const auto leads_on = [&](Direction move) {
            const Outcome tried = rules.play(turn.before, move_command(move));
            return tried.moved() && tried.after.cat != previous;
        };
        figures.decisions += std::ranges::count_if(all_directions, leads_on) > 1 ? 1 : 0;
        previous = turn.before.cat;
    }
    return figures;
}

std::string stats_as_json(const MazeFile& file, const Statistics& counts,
                          const std::optional<RouteFigures>& route) {
    const Size size = file.graph ? file.graph->layout().cells() : file.grid.size();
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
    if (file.graph) {
        json["shape"] = name_of(file.graph->layout().shape());
    }
    return json.dump() + '\n';
}

std::string size_text(const MazeFile& file) {
    if (!file.graph) {
        return fmt::format("{} × {} tiles", file.grid.size().width, file.grid.size().height);
    }
    const Layout& layout = file.graph->layout();
    if (layout.shape() == Shape::Round) {
        return fmt::format("{} rings", layout.cells().width);
    }
    return fmt::format("{} × {} {} cells", layout.cells().width, layout.cells().height,
                       name_of(layout.shape()));
}

std::string stats_as_text(const MazeFile& file, const Statistics& counts,
                          const std::optional<RouteFigures>& route, bool has_ends) {
    std::string text;
    const auto row = [&text](const char* name, const auto& value) {
        text += fmt::format("{:<11}{}\n", name, value);
    };
    row("Size", size_text(file));
    row("Open", fmt::format("{} {}, {} of them mud", counts.open, file.graph ? "cells" : "tiles",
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
    if (file.roads || !file.terrain.empty()) {
        throw UsageError(
            "stats counts mazes, and this is a road map or terrain; solve can search it");
    }
    const Statistics counts = measure(file.places(), file.start, file.goal, console.progress());

    const bool has_ends = file.start && file.goal;
    std::optional<RouteFigures> figures;
    if (has_ends && file.pieces.empty()) {
        figures = plain_figures(file.places(), {*file.start, *file.goal}, console);
    } else if (has_ends) {
        figures = level_figures({file.grid, *file.start, *file.goal, file.pieces}, console);
    }
    console.print(options.json ? stats_as_json(file, counts, figures)
                               : stats_as_text(file, counts, figures, has_ends));
    return has_ends && !figures ? ExitStatus::NoRoute : ExitStatus::Success;
}

}  // namespace catmaze
