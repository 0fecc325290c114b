#include "game/cli/solution_text.hpp"

#include <bit>

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "engine/core/text/strings.hpp"
#include "game/maze/recording/wording.hpp"
#include "game/maze/tiles/sparse_tiles.hpp"

namespace catmaze {
namespace {

using Json = nlohmann::ordered_json;

constexpr int exact_decimals = 6;

/// An integer when it is whole.
Json figure(double value, int decimals = exact_decimals) {
    const double scale = std::pow(10, decimals);
    const double rounded = std::round(scale * value) / scale;
    return rounded == std::floor(rounded) ? Json(std::llround(rounded)) : Json(rounded);
}

std::string name_in(const Maze& maze, Point place) {
    return maze.roads ? maze.roads->places[place.x].name : name_of(maze.graph->layout(), place);
}

Json step_json(const Maze& maze, const PathStep& step, int decimals = exact_decimals) {
    Json json = maze.is_tiled() ? Json{{"x", step.place.x}, {"y", step.place.y}}
                                : Json{{"name", name_in(maze, step.place)}};
    json.update({{"g", figure(step.g)},
                 {"h", figure(step.h, decimals)},
                 {"f", figure(step.g + step.h, decimals)}});
    return json;
}

/// The goal is taken, but not expanded.
void each_expansion(const SearchRecording& search, auto visit) {
    for (int step = 1; step <= search.steps(); ++step) {
        if (!search.takes_goal_at(step)) {
            visit(search.taken_at(step), search.open_list(step, search.open_count(step)));
        }
    }
}

Json sighting_json(const SearchRecording& search, const Sighting& sighting) {
    Json json = step_json(search.maze(), {sighting.place, sighting.g, sighting.h});
    if (search.choice().tours(search.maze())) {
        json["goals_left"] =
            std::ssize(search.maze().all_goals()) - std::popcount(sighting.goals_seen);
    }
    return json;
}

std::string dumped(const Json& json) {
    return json.dump(-1, ' ', false, Json::error_handler_t::replace);
}

/// The head of a table of steps, or one of its rows, without the line's end.
std::string table_row(const Maze& maze, const std::optional<PathStep>& step, int decimals) {
    std::string place = maze.is_tiled() ? fmt::format("{:>5} {:>5}", "x", "y")
                                        : fmt::format("{:>16}", maze.roads ? "place" : "cell");
    if (!step) {
        return fmt::format("{} {:>7} {:>7} {:>7}", place, "g", "h", "f");
    }
    place = maze.is_tiled() ? fmt::format("{:>5} {:>5}", step->place.x, step->place.y)
                            : fmt::format("{:>16}", name_in(maze, step->place));
    return fmt::format("{} {:>7} {:>7} {:>7}", place, figure(step->g, decimals).dump(),
                       figure(step->h, decimals).dump(),
                       figure(step->g + step->h, decimals).dump());
}

std::string spelled_out(const std::string& letters) {
    return letters + (letters.find('.') == std::string::npos ? "\n" : "  (a dot waits)\n");
}

std::string colored_tile(char symbol, bool in_mud) {
    if (symbol == '#') {
        return "\033[48;5;28m  ";
    }
    const char* const ground = in_mud ? "\033[48;5;137m" : "\033[48;5;223m";
    const char mark = symbol == '.' ? ' ' : symbol;
    const int ink = symbol == '~' ? 94 : 161;
    return fmt::format("{}\033[1;38;5;{}m{}{}", ground, ink, mark, symbol == '~' ? '~' : ' ');
}

Json figures_json(const Answer& answer) {
    const std::optional<Answer::Found>& route = answer.route;
    return {{"moves", route ? Json(route->moves) : Json()},
            {"cost", route ? figure(route->cost) : Json()},
            {"expanded", answer.expanded}};
}

Json grid_json(const Answer& answer, JsonDetail detail) {
    Json json{{"found", answer.route.has_value()},
              {"width", answer.maze.grid.size().width},
              {"height", answer.maze.grid.size().height},
              {"start", {answer.start.x, answer.start.y}},
              {"goal", {answer.goal.x, answer.goal.y}}};
    json.update(figures_json(answer));
    if (answer.counts_pixels) {
        json["unit"] = "pixel";
    }
    if (answer.published) {
        json["published"] = *answer.published;
    }
    if (detail != JsonDetail::Figures) {
        json["route"] =
            answer.route && !answer.has_diagonals ? Json(answer.route->letters) : Json();
    }
    if (detail != JsonDetail::Figures && answer.has_diagonals) {
        Json& path = json["path"];
        answer.each_step([&path](const PathStep& step) {
            path.push_back({step.place.x, step.place.y});
        });
    }
    return json;
}

Json graph_json(const Answer& answer) {
    const Maze& maze = answer.maze;
    Json json{{"found", answer.route.has_value()},
              {"start", name_in(maze, answer.start)},
              {"goal", name_in(maze, answer.goal)}};
    json.update(figures_json(answer));
    Json& path = json["path"];
    answer.each_step([&](const PathStep& step) { path.push_back(name_in(maze, step.place)); });
    return json;
}

}  // namespace

Answer route_answer(const Maze& maze, const Query& query, const Solution& solution, double weight) {
    Answer answer{maze,         query.start,       query.goal,
                  std::nullopt, solution.expanded, [](const auto&) {}};
    if (!solution.route) {
        return answer;
    }
    answer.route = {solution.route->moves.size(), static_cast<double>(solution.route->cost),
                    maze.graph ? "" : letters_of(*solution.route)};
    answer.each_step = [&maze, query, &solution, weight](const Answer::StepVisitor& visit) {
        PathStep step{query.start};
        const auto estimate_and_visit = [&] {
            step.h = weight * distance(maze.places(), query.heuristic, step.place, query.goal);
            visit(step);
        };
        estimate_and_visit();
        for (const Exit move : solution.route->moves) {
            const Way way = maze.places().way(step.place, move);
            step.place = way.to;
            step.g += maze.places().cost(way);
            estimate_and_visit();
        }
    };
    return answer;
}

Answer path_answer(const Maze& maze, const SearchChoice& choice, const Finding& finding) {
    const auto each_step = [&finding](const Answer::StepVisitor& visit) {
        std::ranges::for_each(finding.path, visit);
    };
    Answer answer{maze,
                  maze.start,
                  choice.tours(maze) && finding.found() ? finding.path.back().place : maze.goal,
                  std::nullopt,
                  finding.expanded,
                  each_step};
    answer.has_diagonals = choice.rules.diagonals;
    answer.decimals = choice.is_plain_on(maze) ? answer.decimals : exact_decimals;
    if (finding.found()) {
        answer.route = {static_cast<std::size_t>(finding.moves()), *finding.cost()};
    }
    for (int move = 0; move < finding.moves() && maze.is_tiled() && !answer.has_diagonals; ++move) {
        answer.route->letters +=
            letter_of(direction_between(finding.path[move].place, finding.path[move + 1].place));
    }
    return answer;
}

Answer level_answer(const TurnRules& rules, const LevelSolution& solution) {
    const Maze& maze = rules.maze();
    Answer answer{maze, maze.start, maze.goal, std::nullopt, solution.expanded, [](const auto&) {}};
    if (!solution.plan) {
        return answer;
    }
    answer.route = {solution.plan->turns.size(), static_cast<double>(solution.plan->cost),
                    letters_of(*solution.plan)};
    answer.each_step = [&rules, &solution](const Answer::StepVisitor& visit) {
        for (const PlanStep& step : steps_of(rules, *solution.plan)) {
            visit({step.position.cat, static_cast<double>(step.g), static_cast<double>(step.h)});
        }
    };
    return answer;
}

void write_json(const Answer& answer, JsonDetail detail, const Sink& sink) {
    // The steps and the trace are streamed into the object.
    std::string text =
        dumped(answer.maze.is_tiled() ? grid_json(answer, detail) : graph_json(answer));
    text.pop_back();
    sink(text);
    const char* separator = "";
    if (detail == JsonDetail::Steps) {
        sink(R"(,"steps":[)");
        answer.each_step([&](const PathStep& step) {
            sink(std::exchange(separator, ",") +
                 dumped(step_json(answer.maze, step, answer.decimals)));
        });
        sink("]");
    }
    if (answer.trace != nullptr) {
        sink(R"(,"trace":[)");
        separator = "";
        each_expansion(*answer.trace,
                       [&](const Sighting& taken, const std::vector<Sighting>& open) {
                           Json expansion = sighting_json(*answer.trace, taken);
                           expansion["open"] = Json::array();
                           for (const Sighting& waiting : open) {
                               expansion["open"].push_back(sighting_json(*answer.trace, waiting));
                           }
                           sink(std::exchange(separator, ",") + dumped(expansion));
                       });
        sink("]");
    }
    sink("}\n");
}

std::string summary(const Answer& answer) {
    const auto count = [](std::size_t number, const char* noun) {
        return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
    };
    const bool is_level = answer.maze.is_level();
    const char* place = answer.maze.graph ? "cell" : "tile";
    place = answer.maze.roads ? "place" : place;
    place = answer.maze.more_goals.empty() ? place : "state";
    const std::string expanded = count(answer.expanded, is_level ? "position" : place) +
                                 " expanded" +
                                 (answer.counts_pixels ? " (counted in pixels)\n" : "\n");
    if (!answer.route) {
        return "No route; " + expanded;
    }
    // A level's route may cross itself, slide and wait, which no drawing shows.
    return fmt::format("{}{}, cost {}, {}", is_level ? spelled_out(answer.route->letters) : "",
                       count(answer.route->moves, "move"), figure(answer.route->cost).dump(),
                       expanded);
}

void write_steps(const Answer& answer, const Sink& sink) {
    if (answer.route) {
        sink(table_row(answer.maze, std::nullopt, 2) + '\n');
    }
    answer.each_step([&](const PathStep& step) { sink(table_row(answer.maze, step, 2) + '\n'); });
}

void write_trace(const SearchRecording& search, const Sink& sink) {
    const Maze& maze = search.maze();
    sink(fmt::format("{:>5} {}   open list\n", "#", table_row(maze, std::nullopt, 2)));
    int number = 0;
    each_expansion(search, [&](const Sighting& taken, const std::vector<Sighting>& open) {
        std::string line = fmt::format("{:>5} {}  ", ++number,
                                       table_row(maze, PathStep{taken.place, taken.g, taken.h}, 2));
        for (const Sighting& waiting : open) {
            line += fmt::format(" {} {};",
                                engine::Strings::english().text(place_label(maze, waiting.place)),
                                figure_text(ranking_figure(waiting), 2));
        }
        line.back() = '\n';
        sink(line);
    });
}

void write_drawing(const Answer& answer, bool color, const Sink& sink) {
    const Maze& maze = answer.maze;
    SparseTiles on_route(maze.grid.size());
    if (!maze.is_level()) {
        answer.each_step([&](const PathStep& step) { on_route.set(step.place, 1); });
    }

    for (int y = 0; y < maze.grid.size().height; ++y) {
        const std::string row = native_row(maze, y);
        std::string line;
        for (int x = 0; x < std::ssize(row); ++x) {
            const bool is_end = row[x] == 'S' || row[x] == 'E';
            const char symbol = on_route.at({x, y}) != 0 && !is_end ? '*' : row[x];
            line += color ? colored_tile(symbol, maze.grid.at({x, y}) == Tile::Mud)
                          : std::string(1, symbol);
        }
        sink(line + (color ? "\033[0m\n" : "\n"));
    }
}

}  // namespace catmaze
