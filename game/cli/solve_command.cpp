#include <fmt/core.h>

#include "engine/core/text/text.hpp"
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
    if (answer.maze.graph) {
        console.note(
            "Text cannot draw this shape; --steps lists the route, and -o FILE.png draws it");
        return;
    }
    const Size size = answer.maze.grid.size();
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
    ParsedMaze parsed = open_parsed(options.maze.request(), console.progress());
    if (!parsed.pieces.empty()) {
        throw UsageError("--scenario is for plain mazes, and this is a level with pieces");
    }
    if (parsed.graph) {
        throw UsageError("--scenario is for square mazes");
    }
    const Maze map{std::move(parsed.grid)};
    const std::vector<Query> queries = open_scenario(options.scenario, map.grid);

    ExitStatus status = ExitStatus::Success;
    double answered = 0;
    for (const Query& ends : queries) {
        query.start = ends.start;
        query.goal = ends.goal;
        const Solution solution = solve(solver, map.grid, query);
        const Answer answer = route_answer(map, query, solution, 1);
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

ExitStatus print_answer(const Answer& answer, const SolveOptions& options, Console& console) {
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
    return answer.route ? ExitStatus::Success : ExitStatus::NoRoute;
}

ExitStatus solve_whole_level(const SolveOptions& options, const Solver& solver, const Maze& maze,
                             Console& console) {
    const bool is_astar = &solver == &default_solver();
    if ((!is_astar && solver.name != "dijkstra") || options.heuristic || options.weight) {
        throw UsageError(
            "a level with pieces is solved by astar or dijkstra, without --heuristic or --weight");
    }
    const TurnRules rules(std::make_shared<const Maze>(maze));
    const LevelSolution solution =
        solve_level_fully(rules, {rules.start(), is_astar}, console.progress());
    if (!options.output.empty()) {
        console.write_maze(options.output, maze, nullptr);
        console.note_each(options.output, {engine::message("loss.plan")});
    }
    return print_answer(level_answer(rules, solution), options, console);
}

}  // namespace

ExitStatus solve_command(const SolveOptions& options, Console& console) {
    const Solver& solver = parse_solver(options.solver);
    Query query = parse_estimate(options, solver, console);
    if (!options.scenario.empty()) {
        return solve_scenario(options, solver, query, console);
    }

    Console::check_output_file(options.output, options.maze.bounds());
    MazeFile file = options.maze.open_any(console);
    const bool counts_pixels = file.tiles_are_pixels;
    const Maze maze = with_ends(std::move(file), options.maze.name);
    format_for(options.output, maze.shape()).check_holds(MazeBounds::of(maze));
    if (maze.is_level()) {
        return solve_whole_level(options, solver, maze, console);
    }
    query.start = maze.start;
    query.goal = maze.goal;
    const Solution solution = solve(solver, maze.places(), query, console.progress());
    if (!options.output.empty()) {
        console.write_maze(options.output, maze, solution.route ? &*solution.route : nullptr);
    }
    Answer answer = route_answer(maze, query, solution, weight_of(solver, query));
    answer.counts_pixels = counts_pixels;
    return print_answer(answer, options, console);
}

}  // namespace catmaze
