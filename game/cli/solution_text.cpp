#include "game/cli/solution_text.hpp"

#include <fmt/core.h>
#include <nlohmann/json.hpp>

#include "game/maze/sparse_tiles.hpp"

namespace catmaze {
namespace {

using Json = nlohmann::ordered_json;

/// Calls `visit(place, g, h)` for each tile of the route, with h as the query asks for it.
void each_step(const Answer& answer, auto visit) {
    if (!answer.solution.route) {
        return;
    }
    Point place = answer.query.start;
    int g = 0;
    const Query& query = answer.query;
    const auto h = [&] { return answer.weight * distance(query.heuristic, place, query.goal); };
    visit(place, g, h());
    for (const Direction move : answer.solution.route->moves) {
        place = place + move;
        g += cost_to_enter(answer.grid.at(place));
        visit(place, g, h());
    }
}

/// To two decimal places, and an integer when it is whole.
Json figure(double value) {
    const double rounded = std::round(100 * value) / 100;
    return rounded == std::floor(rounded) ? Json(std::llround(rounded)) : Json(rounded);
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

}  // namespace

void write_json(const Answer& answer, JsonDetail detail, const Sink& sink) {
    const std::optional<Route>& route = answer.solution.route;
    const Point start = answer.query.start;
    const Point goal = answer.query.goal;
    Json json{
        {"found", route.has_value()},
        {"width", answer.grid.size().width},
        {"height", answer.grid.size().height},
        {"start", {start.x, start.y}},
        {"goal", {goal.x, goal.y}},
        {"moves", route ? Json(route->moves.size()) : Json()},
        {"cost", route ? Json(route->cost) : Json()},
        {"expanded", answer.solution.expanded},
    };
    if (detail != JsonDetail::Figures) {
        json["route"] = route ? Json(letters_of(*route)) : Json();
    }
    std::string text = json.dump();
    if (detail != JsonDetail::Steps) {
        sink(text + '\n');
        return;
    }

    // A route may have millions of steps, so they are streamed into the object, not built up.
    text.pop_back();
    sink(text + R"(,"steps":[)");
    each_step(answer, [&sink](Point place, int g, double h) {
        const Json step{
            {"x", place.x}, {"y", place.y}, {"g", g}, {"h", figure(h)}, {"f", figure(g + h)}};
        sink((g == 0 ? "" : ",") + step.dump());
    });
    sink("]}\n");
}

std::string summary(const Answer& answer) {
    const Solution& solution = answer.solution;
    const auto count = [](std::size_t number, const char* noun) {
        return fmt::format("{} {}{}", number, noun, number == 1 ? "" : "s");
    };
    const std::string expanded = count(solution.expanded, "tile") + " expanded\n";
    if (!solution.route) {
        return "No route; " + expanded;
    }
    return fmt::format("{}, cost {}, {}", count(solution.route->moves.size(), "move"),
                       solution.route->cost, expanded);
}

void write_steps(const Answer& answer, const Sink& sink) {
    constexpr const char* row = "{:>5} {:>5} {:>7} {:>7} {:>7}\n";
    if (answer.solution.route) {
        sink(fmt::format(row, "x", "y", "g", "h", "f"));
    }
    each_step(answer, [&](Point place, int g, double h) {
        sink(fmt::format(row, place.x, place.y, g, figure(h).dump(), figure(g + h).dump()));
    });
}

void write_drawing(const Answer& answer, bool color, const Sink& sink) {
    const Grid& grid = answer.grid;
    SparseTiles marks(grid.size());
    each_step(answer, [&marks](Point place, int, double) { marks.set(place, '*'); });
    marks.set(answer.query.goal, 'E');
    marks.set(answer.query.start, 'S');

    for (int y = 0; y < grid.size().height; ++y) {
        std::string line;
        for (int x = 0; x < grid.size().width; ++x) {
            const Tile tile = grid.at({x, y});
            const auto mark = static_cast<char>(marks.at({x, y}));
            const char symbol = mark != 0 ? mark : native_symbol(tile);
            line += color ? colored_tile(symbol, tile == Tile::Mud) : std::string(1, symbol);
        }
        sink(line + (color ? "\033[0m\n" : "\n"));
    }
}

}  // namespace catmaze
