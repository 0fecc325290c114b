#include "game/files/native/json_maze.hpp"

#include <fmt/core.h>

#include "engine/core/choices.hpp"
#include "engine/core/text/text.hpp"
#include "game/files/native/json_graph.hpp"
#include "game/files/native/json_road_map.hpp"
#include "game/maze/model/maze_text.hpp"

namespace catmaze {
namespace {

constexpr std::string_view maze_format = "catmaze-maze";
/// A file states version 2 only if it has terrain or more goals, as the manual promises scripts.
constexpr int maze_version = 2;

Point place_in(const Json& pair, const char* name) {
    if (!pair.is_array() || pair.size() != 2) {
        throw engine::Error("error.field", name);
    }
    const auto coordinate = [name](const Json& value) {
        return integer_field({{name, value}}, name, 0, most_tiles_a_side);
    };
    return {coordinate(pair[0]), coordinate(pair[1])};
}

Point place_field(const Json& object, const char* name) {
    return place_in(field(object, name, Json::value_t::array), name);
}

void add_course_fields(Json& json, const Maze& maze) {
    for (int y = 0; y < maze.grid().size().height && maze.has_terrain(); ++y) {
        std::string row;
        for (int x = 0; x < maze.grid().size().width; ++x) {
            row += maze.terrain_at({x, y}) == 0 ? '.'
                                                : static_cast<char>('0' + maze.terrain_at({x, y}));
        }
        json["terrain"].push_back(row);
    }
    for (const Point goal : std::span(maze.goals).subspan(1)) {
        json["more_goals"].push_back({goal.x, goal.y});
    }
}

void read_terrain_rows(Maze& maze, const Json& rows) {
    const Size size = maze.grid().size();
    for (int y = 0; y < size.height; ++y) {
        const std::string row = std::ssize(rows) == size.height && rows[y].is_string()
                                    ? rows[y].get<std::string>()
                                    : "";
        if (std::ssize(row) != size.width ||
            row.find_first_not_of(".123456789") != std::string::npos || maze.is_level()) {
            throw engine::Error("error.field", "terrain");
        }
        for (int x = 0; x < size.width; ++x) {
            maze.grid().set_terrain({x, y}, row[x] == '.' ? 0 : row[x] - '0');
        }
    }
}

void read_more_goals(Maze& maze, const Json& goals) {
    std::vector<bool> is_goal(maze.grid().table_length());
    is_goal[maze.grid().index_of(maze.goal())] = true;
    for (const Json& pair : goals) {
        const Point goal = place_in(pair, "more_goals");
        check_ends(maze.grid(), std::nullopt, goal);
        if (maze.is_level() || is_goal[maze.grid().index_of(goal)]) {
            throw engine::Error("error.field", "more_goals");
        }
        is_goal[maze.grid().index_of(goal)] = true;
        maze.goals.push_back(goal);
    }
}

/// The `route` of tiles, or the `path` of cells, unless the maze has been changed from under it.
std::optional<Route> route_in(const Json& document, const Maze& maze) {
    const Board& board = maze.board();
    const Json& steps = document.value(maze.is_tiled() ? "route" : "path", Json());
    const std::size_t moves = steps.is_string() ? steps.get_ref<const std::string&>().size()
                                                : std::max<std::size_t>(steps.size(), 1) - 1;
    const auto is_move = [&](std::size_t number, Way way) {
        return steps.is_string() ? steps.get_ref<const std::string&>()[number] ==
                                       letter_of(direction_of(way.exit))
                                 : steps.is_array() && steps[number + 1] == board.name_of(way.to);
    };

    Route route;
    Point place = maze.start;
    for (std::size_t number = 0; number < moves; ++number) {
        const WayList ways = board.ways(place);
        const Way* const way =
            std::ranges::find_if(ways, [&](Way one) { return is_move(number, one); });
        if (way == ways.end()) {
            return std::nullopt;
        }
        route.moves.push_back(way->exit);
        route.cost += from_millionths(board.cost(*way));
        place = way->to;
    }
    return moves > 0 && maze.is_goal(place) ? std::optional{route} : std::nullopt;
}

}  // namespace

// The ends are kept apart from the rows, where a mark would hide any mud beneath it.
Json maze_to_json(const Maze& maze) {
    if (maze.roads()) {
        return road_map_to_json(maze);
    }
    if (maze.cells()) {
        std::string text;
        write_json_graph(maze, nullptr, [&text](std::string_view piece) { text += piece; });
        return Json::parse(text);
    }
    Json rows = Json::array();
    for (int y = 0; y < maze.grid().size().height; ++y) {
        rows.push_back(unmarked_row(maze, y));
    }
    Json json{{"width", maze.grid().size().width},
              {"height", maze.grid().size().height},
              {"start", {maze.start.x, maze.start.y}},
              {"goal", {maze.goal().x, maze.goal().y}},
              {"rows", std::move(rows)}};
    if (maze.pieces().mouse_runs) {
        json["mouse_runs"] = true;
    }
    if (maze.grid().is_outlined()) {
        json["outlined"] = true;
    }
    if (maze.scene()) {
        json["place"] = name_of(*maze.scene());
    }
    add_course_fields(json, maze);
    return json;
}

Maze maze_from_json(const Json& json) {
    if (is_road_map(json)) {
        MazeFile file = settle_ends(road_map_from_json(json));
        if (file.missing_end) {
            throw engine::Error("error.field", file.start() ? "goal" : "start");
        }
        return std::move(file.maze);
    }
    if (json.contains("format") && json["format"] == graph_format) {
        return graph_from_json(json);
    }
    const Size size{integer_field(json, "width", 1, most_tiles_a_side),
                    integer_field(json, "height", 1, most_tiles_a_side)};
    std::string text;
    for (const Json& row : field(json, "rows", Json::value_t::array)) {
        if (!row.is_string()) {
            throw engine::Error("error.field", "rows");
        }
        text += row.get<std::string>() + '\n';
    }
    Maze maze{Grid(), place_field(json, "start"), place_field(json, "goal")};
    const bool mouse_runs = flag_field(json, "mouse_runs");
    if (mouse_runs ||
        std::ranges::any_of(text, [](char symbol) { return piece_of(symbol).has_value(); })) {
        maze.ground = read_unmarked_level(text);
        maze.grid().pieces.mouse_runs = mouse_runs;
    } else {
        maze.ground = read_native(text).ground;
    }
    if (maze.grid().size() != size) {
        throw engine::Error("error.json_size", size.width, size.height, maze.grid().size().width,
                            maze.grid().size().height);
    }
    maze.grid().set_outlined(flag_field(json, "outlined"));
    // A place that only a later release knows is no reason to refuse the maze.
    if (const auto index = engine::index_in(
            scene_names, json.contains("place") ? text_field(json, "place") : "")) {
        maze.grid().scene = static_cast<Scene>(*index);
    }
    check_ends(maze.grid(), maze.start, maze.goal());
    if (maze.is_level()) {
        check_level_ends(maze);
    }
    if (json.contains("terrain")) {
        read_terrain_rows(maze, field(json, "terrain", Json::value_t::array));
    }
    if (json.contains("more_goals")) {
        read_more_goals(maze, field(json, "more_goals", Json::value_t::array));
    }
    return maze;
}

Json maze_document(const Maze& maze) {
    Json document{{"format", maze_format},
                  {"version", !maze.has_terrain() && maze.goals.size() == 1 ? 1 : maze_version}};
    document.update(maze_to_json(maze));
    return document;
}

Json parse_maze_document(std::string_view text) {
    if (text.find(fmt::format("\"{}\"", graph_format)) != std::string_view::npos) {
        return parse_document(text, graph_format, graph_version);
    }
    return parse_document(text, maze_format, maze_version);
}

bool is_json_maze(std::string_view text) {
    const std::size_t format = text.find("\"catmaze-");
    return format != std::string_view::npos && text.find('{') < format;
}

ParsedMaze read_json_maze(std::string_view text) {
    // A title or a Markdown fence may lie round the document. One that is cut short has no end.
    text.remove_prefix(text.find('{'));
    if (const std::size_t end = text.rfind('}'); end != std::string_view::npos) {
        text = text.substr(0, end + 1);
    }
    const Json document = parse_maze_document(text);
    if (is_road_map(document)) {
        return road_map_from_json(document);
    }
    Maze maze = maze_from_json(document);
    std::optional<Route> route = route_in(document, maze);
    ParsedMaze parsed = ParsedMaze::of(std::move(maze));
    if (!route && (document.contains("route") || document.contains("path"))) {
        parsed.guesses.push_back(engine::message("guess.stale_route"));
    }
    parsed.route = std::move(route);
    return parsed;
}

void write_json_maze(const Maze& maze, const Route* route, const Sink& sink) {
    if (maze.cells()) {
        write_json_graph(maze, route, sink);
        return;
    }
    Json document = maze_document(maze);
    if (route != nullptr && !maze.roads()) {
        document["route"] = letters_of(*route);
    }
    sink(to_text(document));
}

}  // namespace catmaze
