#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "game/cli/commands.hpp"
#include "game/maze/solvers/solver.hpp"
#include "game/maze/statistics.hpp"

namespace catmaze {
namespace {

using Json = nlohmann::ordered_json;

struct RouteFigures {
    std::size_t moves = 0;
    int cost = 0;
    int decisions = 0;
};

std::string stats_as_json(Size size, const Statistics& counts,
                          const std::optional<RouteFigures>& route) {
    const Json json{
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
    return json.dump() + '\n';
}

std::string stats_as_text(Size size, const Statistics& counts,
                          const std::optional<RouteFigures>& route, bool has_ends) {
    std::string text;
    const auto row = [&text](const char* name, const auto& value) {
        text += fmt::format("{:<11}{}\n", name, value);
    };
    row("Size", fmt::format("{} × {} tiles", size.width, size.height));
    row("Open", fmt::format("{} tiles, {} of them mud", counts.open, counts.mud));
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
    const Statistics counts = measure(file.grid, file.start, file.goal, console.progress());

    const bool has_ends = file.start && file.goal;
    std::optional<RouteFigures> figures;
    if (has_ends) {
        const Solution solution =
            solve(default_solver(), file.grid, {*file.start, *file.goal}, console.progress());
        if (const auto& route = solution.route) {
            figures = {route->moves.size(), route->cost,
                       count_decisions(file.grid, *file.start, *route)};
        }
    }
    console.print(options.json ? stats_as_json(file.grid.size(), counts, figures)
                               : stats_as_text(file.grid.size(), counts, figures, has_ends));
    return has_ends && !figures ? ExitStatus::NoRoute : ExitStatus::Success;
}

}  // namespace catmaze
