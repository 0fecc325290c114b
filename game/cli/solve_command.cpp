#include <fmt/core.h>

#include "engine/core/text.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/solution_text.hpp"
#include "game/maze/solvers/solver.hpp"

namespace catmaze {
namespace {

/// The drawing is for people, so it is left out when it would wrap or run on for pages.
void draw_if_it_fits(const Answer& answer, Console& console, const Sink& sink) {
    constexpr int columns_of_a_pipe = 120;
    constexpr int most_rows = 120;
    const Terminal& terminal = console.terminal();
    const Size size = answer.grid.size();
    const int columns = terminal.output_columns.value_or(columns_of_a_pipe);
    if (size.width <= columns && size.height <= most_rows) {
        write_drawing(answer, terminal.color && 2 * size.width <= columns, sink);
    } else {
        console.note(
            fmt::format("{} × {} tiles is too large to draw here; -o FILE.png draws any size",
                        size.width, size.height));
    }
}

/// A query that still lacks its two ends.
Query parse_estimate(const SolveOptions& options, const Solver& solver, Console& console) {
    constexpr double heaviest = 1000;
    if ((options.heuristic || options.weight) && !solver.estimates()) {
        throw UsageError(fmt::format(
            "{} makes no estimate; --heuristic and --weight are for astar, greedy and weighted",
            solver.name));
    }
    Query query;
    if (options.heuristic) {
        query.heuristic = parse_heuristic(*options.heuristic);
    }
    if (options.weight) {
        query.weight = engine::parse_number<double>(*options.weight);
        if (!(query.weight >= 0 && query.weight <= heaviest)) {
            throw UsageError(
                fmt::format("--weight takes a number from 0 to {}, such as 1.5, not '{}'", heaviest,
                            engine::excerpt(*options.weight)));
        }
    }
    if (always_cheapest(solver, {}) && !always_cheapest(solver, query)) {
        console.note("With a weight above 1, the route may not be the cheapest");
    }
    return query;
}

ExitStatus solve_scenario(const SolveOptions& options, const Solver& solver, Query query,
                          Console& console) {
    const Grid map = open_sketch(options.maze.request(), console.progress()).grid;
    const std::vector<Query> queries = open_scenario(options.scenario, map);

    ExitStatus status = ExitStatus::Success;
    double answered = 0;
    for (const Query& ends : queries) {
        query.start = ends.start;
        query.goal = ends.goal;
        const Solution solution = solve(solver, map, query);
        const Answer answer{map, query, solution};
        if (options.json) {
            write_json(answer, JsonDetail::Figures,
                       [&](std::string_view line) { console.print(line); });
        } else {
            console.print(fmt::format("{},{} to {},{}: {}", ends.start.x, ends.start.y, ends.goal.x,
                                      ends.goal.y, summary(answer)));
        }
        status = solution.route ? status : ExitStatus::NoRoute;
        console.show_progress("Solving", ++answered / static_cast<double>(queries.size()));
    }
    return status;
}

}  // namespace

ExitStatus solve_command(const SolveOptions& options, Console& console) {
    const Solver& solver = parse_solver(options.solver);
    Query query = parse_estimate(options, solver, console);
    if (!options.scenario.empty()) {
        return solve_scenario(options, solver, query, console);
    }

    const MazeFormat& format = format_for(options.output);
    const Maze maze = options.maze.open(console);
    query.start = maze.start;
    query.goal = maze.goal;
    const Solution solution = solve(solver, maze.grid, query, console.progress());
    const Answer answer{maze.grid, query, solution, weight_of(solver, query)};

    if (!options.output.empty()) {
        console.write_maze(options.output, format, maze,
                           solution.route ? &*solution.route : nullptr);
    }
    console.write_to({}, [&](const Sink& sink) {
        if (options.json) {
            write_json(answer, options.steps ? JsonDetail::Steps : JsonDetail::Route, sink);
            return;
        }
        if (options.output.empty()) {
            draw_if_it_fits(answer, console, sink);
        }
        if (options.steps) {
            write_steps(answer, sink);
        }
        sink(summary(answer));
    });
    return solution.route ? ExitStatus::Success : ExitStatus::NoRoute;
}

}  // namespace catmaze
