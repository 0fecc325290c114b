#include <fmt/core.h>

#include "game/cli/commands.hpp"
#include "game/cli/maze_output.hpp"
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
            fmt::format("{} × {} tiles is too large to draw here; -o FILE.txt draws any size",
                        size.width, size.height));
    }
}

}  // namespace

ExitStatus solve_command(const SolveOptions& options, Console& console) {
    const Solver& solver = parse_solver(options.solver);
    const MazeOutput checked_first(options.output);
    const Maze maze = open_maze(options.maze.request(), console.progress());
    const Query query{maze.start, maze.goal};
    const Solution solution = solve(solver, maze.grid, query, console.progress());
    const Answer answer{maze.grid, query, solution};

    if (!options.output.empty()) {
        console.write_to(options.output,
                         [&](const Sink& sink) { write_drawing(answer, false, sink); });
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
