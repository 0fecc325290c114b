#include "game/cli/solution_text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "game/maze/grid/sparse_tiles.hpp"

namespace catmaze {
namespace {

using Json = nlohmann::ordered_json;

/// To two decimal places, and an integer when it is whole.
Json figure(double value) {
    const double rounded = std::round(100 * value) / 100;
    return rounded == std::floor(rounded) ? Json(std::llround(rounded)) : Json(rounded);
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
            {"cost", route ? Json(route->cost) : Json()},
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
    if (detail != JsonDetail::Figures) {
        json["route"] = answer.route ? Json(answer.route->letters) : Json();
    }
    return json;
}

Json graph_json(const Answer& answer) {
    const Layout& layout = answer.maze.graph->layout();
    Json json{{"found", answer.route.has_value()},
              {"start", name_of(layout, answer.start)},
              {"goal", name_of(layout, answer.goal)}};
    json.update(figures_json(answer));
    Json& path = json["path"];
    answer.each_step([&](const RouteStep& step) { path.push_back(name_of(layout, step.place)); });
    return json;
}

}  // namespace

Answer route_answer(const Maze& maze, const Query& query, const Solution& solution, double weight) {
    Answer answer{maze,         query.start,       query.goal,
                  std::nullopt, solution.expanded, [](const auto&) {}};
    if (!solution.route) {
        return answer;
    }
    answer.route = {solution.route->moves.size(), solution.route->cost,
                    maze.graph ? "" : letters_of(*solution.route)};
    answer.each_step = [&maze, query, &solution, weight](const Answer::StepVisitor& visit) {
        RouteStep step{query.start};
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

Answer level_answer(const TurnRules& rules, const LevelSolution& solution) {
    const Maze& maze = rules.maze();
    Answer answer{maze, maze.start, maze.goal, std::nullopt, solution.expanded, [](const auto&) {}};
    if (!solution.plan) {
        return answer;
    }
    answer.route = {solution.plan->turns.size(), solution.plan->cost, letters_of(*solution.plan)};
    answer.each_step = [&rules, &solution](const Answer::StepVisitor& visit) {
        for (const PlanStep& step : steps_of(rules, *solution.plan)) {
            visit({step.position.cat, step.g, static_cast<double>(step.h)});
        }
    };
    return answer;
}

void write_json(const Answer& answer, JsonDetail detail, const Sink& sink) {
    std::string text = (answer.maze.graph ? graph_json(answer) : grid_json(answer, detail)).dump();
    if (detail != JsonDetail::Steps) {
        sink(text + '\n');
        return;
    }

    // The steps are streamed into the object.
    text.pop_back();
    sink(text + R"(,"steps":[)");
    answer.each_step([&](const RouteStep& at) {
        const auto [place, g, h] = at;
        Json step = answer.maze.graph ? Json{{"name", name_of(answer.maze.graph->layout(), place)}}
                                      : Json{{"x", place.x}, {"y", place.y}};
        step.update({{"g", g}, {"h", figure(h)}, {"f", figure(g + h)}});
        sink((g == 0 ? "" : ",") + step.dump());
    });
    sink("]}\n");
}

std::string summary(const Answer& answer) {
    const auto count = [](std::size_t number, const char* noun) {
        return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
    };
    const bool is_level = answer.maze.is_level();
    const char* const place = answer.maze.graph ? "cell" : "tile";
    const std::string expanded = count(answer.expanded, is_level ? "position" : place) +
                                 " expanded" +
                                 (answer.counts_pixels ? " (counted in pixels)\n" : "\n");
    if (!answer.route) {
        return "No route; " + expanded;
    }
    // A level's route may cross itself, slide and wait, which no drawing shows.
    return fmt::format("{}{}, cost {}, {}", is_level ? spelled_out(answer.route->letters) : "",
                       count(answer.route->moves, "move"), answer.route->cost, expanded);
}

void write_steps(const Answer& answer, const Sink& sink) {
    const std::optional<CellGraph>& graph = answer.maze.graph;
    const auto write_row = [&sink](const std::string& place, const auto& g, const auto& h,
                                   const auto& f) {
        sink(fmt::format("{} {:>7} {:>7} {:>7}\n", place, g, h, f));
    };
    const auto coordinates = [](const auto& x, const auto& y) {
        return fmt::format("{:>5} {:>5}", x, y);
    };
    const auto named = [](const std::string& name) { return fmt::format("{:>16}", name); };
    if (answer.route) {
        write_row(graph ? named("cell") : coordinates("x", "y"), "g", "h", "f");
    }
    answer.each_step([&](const RouteStep& step) {
        write_row(graph ? named(name_of(graph->layout(), step.place))
                        : coordinates(step.place.x, step.place.y),
                  step.g, figure(step.h).dump(), figure(step.g + step.h).dump());
    });
}

void write_drawing(const Answer& answer, bool color, const Sink& sink) {
    const Maze& maze = answer.maze;
    SparseTiles on_route(maze.grid.size());
    if (!maze.is_level()) {
        answer.each_step([&](const RouteStep& step) { on_route.set(step.place, 1); });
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
