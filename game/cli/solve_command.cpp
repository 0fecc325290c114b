#include <fmt/core.h>

#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"
#include "engine/platform/system/files.hpp"
#include "game/cli/commands.hpp"
#include "game/cli/solution_text.hpp"
#include "game/files/writing/output_file.hpp"
#include "game/files/writing/search_pictures.hpp"
#include "game/maze/recording/wording.hpp"
#include "game/maze/solvers/solver.hpp"

namespace catmaze {
namespace {

/// The drawing is for people, so it is left out when it would wrap or run on for pages.
void draw_if_it_fits(const Answer& answer, Console& console, const Sink& sink) {
    constexpr int columns_of_a_pipe = 120;
    constexpr int most_rows = 120;
    const Terminal& terminal = console.terminal();
    if (answer.maze.roads) {
        std::string names;
        answer.each_step([&](const PathStep& step) {
            names += (names.empty() ? "" : " → ") + answer.maze.roads->places[step.place.x].name;
        });
        sink(names.empty() ? "" : names + '\n');
        return;
    }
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

ExitStatus solve_scenario(const SolveOptions& options, const SearchChoice& choice,
                          Console& console) {
    ParsedMaze parsed = open_parsed(options.maze.request(), console.progress());
    if (!parsed.pieces.empty()) {
        throw UsageError("--scenario is for plain mazes, and this is a level with pieces");
    }
    if (parsed.graph || parsed.roads) {
        throw UsageError("--scenario is for square mazes");
    }
    Maze map{.grid = std::move(parsed.grid), .terrain = std::move(parsed.terrain)};
    const std::vector<ScenarioLine> lines = open_scenario(options.scenario, map.grid);

    ExitStatus status = ExitStatus::Success;
    bool must_explain = !choice.rules.diagonals;
    double answered = 0;
    for (const ScenarioLine& line : lines) {
        map.start = line.start;
        map.goal = line.goal;
        const Finding finding = find_path(map, choice);
        Answer answer = path_answer(map, choice, finding);
        answer.published = line.published;
        if (must_explain && line.published && finding.cost() > *line.published + 0.01) {
            console.note(
                "The published lengths allow diagonal moves, so four-way routes cannot match them; "
                "add --moves 8");
            must_explain = false;
        }

        if (options.json) {
            write_json(answer, JsonDetail::Figures,
                       [&](std::string_view text) { console.print(text); });
        } else {
            const std::string published =
                line.published ? fmt::format("; published {}", *line.published) : "";
            console.print(fmt::format("{},{} to {},{}: {}{}\n", line.start.x, line.start.y,
                                      line.goal.x, line.goal.y, engine::trim(summary(answer)),
                                      published));
        }
        status = finding.found() ? status : ExitStatus::NoRoute;
        console.show_progress("Solving", ++answered / static_cast<double>(lines.size()));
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
        if (answer.trace != nullptr) {
            write_trace(*answer.trace, sink);
        }
        if (options.steps) {
            write_steps(answer, sink);
        }
        sink(summary(answer));
    });
    return answer.route ? ExitStatus::Success : ExitStatus::NoRoute;
}

bool shows_the_search(const SolveOptions& options) {
    return options.at || options.every_step || extension_of(options.output) == ".gif";
}

void check_search_output(const SolveOptions& options) {
    const std::string extension = extension_of(options.output);
    if (options.at && !picture_kind(extension)) {
        throw UsageError("--at draws a picture; give -o FILE.png, .svg or .pdf");
    }
    if (options.every_step && extension != ".pdf") {
        throw UsageError("--every-step writes a PDF; give -o FILE.pdf, or -o FILE.gif alone");
    }
    engine::check_can_write(engine::path_from_utf8(options.output));
}

/// After the last expansion comes the route.
int step_to_draw(const SolveOptions& options, const SearchStory& story) {
    if (!options.at) {
        return story.length();
    }
    const std::optional<int> expansions = engine::parse_number<int>(*options.at);
    if (!(expansions >= 0)) {
        throw UsageError(fmt::format("--at takes a whole number from 0 up, not '{}'",
                                     engine::excerpt(*options.at)));
    }
    return *expansions > story.search().finding().expanded ? story.length() : *expansions;
}

void draw_the_search(const SolveOptions& options, const std::shared_ptr<const SearchStory>& story,
                     Console& console) {
    const std::optional<VectorDocument::Kind> kind = picture_kind(extension_of(options.output));
    console.write_to(options.output, [&](const Sink& sink) {
        if (kind && !options.every_step) {
            write_board_picture(*kind, story->maze(), story.get(), step_to_draw(options, *story),
                                sink);
            return;
        }
        SearchFilm film(kind ? SearchFilm::Kind::Pdf : SearchFilm::Kind::Gif, story);
        std::optional<std::string> bytes;
        while (!(bytes = film.add_step())) {
            console.show_progress("Drawing", film.fraction_done());
        }
        sink(*bytes);
    });
}

/// Says so if A* may miss the cheapest route here.
void warn_of_overestimates(const Maze& maze, const SearchChoice& choice, Console& console) {
    const bool may_overestimate =
        maze.roads || (choice.rules.diagonals && choice.heuristic_on(maze) <= Heuristic::Euclidean);
    if (may_overestimate && choice.solver->order == Order::LowestF && choice.weight_of_h() <= 1) {
        if (const HeuristicReport report = examine_heuristic(maze, choice); !report.admissible()) {
            console.note(fmt::format(
                "h overestimates at {}, so the route may not be the cheapest",
                engine::Strings::english().text(place_label(maze, report.overestimated.front()))));
        }
    }
}

ExitStatus solve_for_a_course(const SolveOptions& options, const SearchChoice& choice,
                              const Maze& maze, Console& console) {
    const bool draws = shows_the_search(options) ||
                       (!choice.is_plain_on(maze) && picture_kind(extension_of(options.output)));
    if (options.trace && maze.table_size().area() > most_recorded_tiles) {
        throw UsageError(
            fmt::format("--trace is for mazes of up to {} tiles", most_recorded_tiles));
    }
    const auto story = draws || options.trace
                           ? std::make_shared<const SearchStory>(choice, maze, console.progress())
                           : nullptr;
    const Finding finding =
        story ? story->search().finding() : find_path(maze, choice, console.progress());
    warn_of_overestimates(maze, choice, console);

    if (draws) {
        draw_the_search(options, story, console);
    } else if (!options.output.empty()) {
        const Solution plain = choice.is_plain_on(maze)
                                   ? solve(*choice.solver, maze.places(), choice.query_for(maze))
                                   : Solution{};
        console.write_maze(options.output, maze, plain.route ? &*plain.route : nullptr);
        if (finding.found() && !plain.route) {
            console.note_each(options.output, {engine::message("loss.course_route")});
        }
    }
    Answer answer = path_answer(maze, choice, finding);
    answer.trace = options.trace ? &story->search() : nullptr;
    return print_answer(answer, options, console);
}

ExitStatus solve_whole_level(const SolveOptions& options, const SearchChoice& choice,
                             const Maze& maze, Console& console) {
    const bool is_astar = choice.solver == &default_solver();
    if ((!is_astar && choice.solver->name != "dijkstra") || choice != SearchChoice{choice.solver} ||
        options.trace || shows_the_search(options)) {
        throw UsageError(
            "a level with pieces is solved by astar or dijkstra, without --heuristic or --weight "
            "or the flags for courses");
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
    const SearchChoice choice = options.search.parse(options.maze);
    const Solver& solver = *choice.solver;
    if (solver.order == Order::LowestF && solver.weight <= 1 && choice.weight > 1 &&
        choice.heuristic != Heuristic::Zero) {
        console.note("With a weight above 1, the route may not be the cheapest");
    }
    if (!options.scenario.empty()) {
        return solve_scenario(options, choice, console);
    }

    if (shows_the_search(options)) {
        check_search_output(options);
    } else {
        Console::check_output_file(options.output, options.maze.bounds());
    }
    MazeOptions reading = options.maze;
    reading.all_goals = choice.rules.all_goals;
    MazeFile file = reading.open_any(console);
    const bool counts_pixels = file.tiles_are_pixels;
    const Maze maze = with_ends(std::move(file), options.maze.name);
    if (!shows_the_search(options)) {
        format_for(options.output, MazeBounds::of(maze)).check_holds(MazeBounds::of(maze));
    }
    if (maze.is_level()) {
        return solve_whole_level(options, choice, maze, console);
    }
    if (!choice.is_plain_on(maze) || options.trace || shows_the_search(options)) {
        return solve_for_a_course(options, choice, maze, console);
    }

    // A route of the game's own solvers takes a byte a move, which the largest mazes need.
    const Query query = choice.query_for(maze);
    const Solution solution = solve(solver, maze.places(), query, console.progress());
    if (!options.output.empty()) {
        console.write_maze(options.output, maze, solution.route ? &*solution.route : nullptr);
    }
    Answer answer = route_answer(maze, query, solution, weight_of(solver, query));
    answer.counts_pixels = counts_pixels;
    return print_answer(answer, options, console);
}

}  // namespace catmaze
