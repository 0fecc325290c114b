#include "game/files/native/json_road_map.hpp"

#include <cmath>

#include "engine/core/text/text.hpp"
#include "game/files/native/fault_place.hpp"
#include "game/files/native/json_graph.hpp"
#include "game/files/native/road_map_builder.hpp"

namespace catmaze {
namespace {

double number_in(const Json& value, const char* name) {
    if (!value.is_number()) {
        throw engine::Error("error.field", name);
    }
    return value.get<double>();
}

Json cost_to_json(Cost cost) {
    return cost % millionths_in_one == 0 ? Json(cost / millionths_in_one)
                                         : Json(from_millionths(cost));
}

void read_place(RoadMapBuilder& builder, const Json& node) {
    constexpr double farthest = 1e12;
    const std::string name = text_field(node, "name");
    if (builder.find(name)) {
        throw engine::Error("error.graph_twice", engine::excerpt(name));
    }
    const int index = builder.place(name);
    RoadMap::Place& place = builder.map().places[index];
    if (node.contains("h") && !node["h"].is_null()) {
        place.h = node["h"] == "inf" ? infinite_h : road_cost(number_in(node["h"], "h"));
    }
    if (node.contains("x") && node.contains("y")) {
        place.position = Vec2{std::clamp(number_in(node["x"], "x"), -farthest, farthest),
                              std::clamp(number_in(node["y"], "y"), -farthest, farthest)};
    }
}

void read_road(RoadMapBuilder& builder, const Json& edge) {
    if (!edge.is_array() || edge.size() != 3 || !edge[0].is_string() || !edge[1].is_string()) {
        throw engine::Error("error.road_edge");
    }
    const RoadMap& map = builder.map();
    builder.add_road(map.place_named(edge[0].get<std::string>()),
                     map.place_named(edge[1].get<std::string>()),
                     road_cost(number_in(edge[2], "edges")));
}

/// Puts the entry's number before any complaint about it.
void read_each(const Json& document, const char* list, auto read) {
    int number = 0;
    for (const Json& entry : field(document, list, Json::value_t::array)) {
        placing_faults([&] { read(entry); }, "error.in_list", ++number, list);
    }
}

}  // namespace

bool is_road_map(const Json& document) {
    return document.contains("format") && document["format"] == graph_format &&
           !document.contains("shape");
}

ParsedMaze road_map_from_json(const Json& document) {
    RoadMapBuilder builder(flag_field(document, "directed"));
    read_each(document, "nodes", [&builder](const Json& node) { read_place(builder, node); });
    read_each(document, "edges", [&builder](const Json& edge) { read_road(builder, edge); });
    if (builder.map().places.size() < 2) {
        throw engine::Error("error.few_places");
    }

    const RoadMap& map = builder.map();
    ParsedMaze parsed{map};
    if (document.contains("start")) {
        parsed.starts.push_back({map.place_of(map.place_named(text_field(document, "start")))});
    }
    for (const std::string& name : goal_names(document)) {
        parsed.goals.push_back({map.place_of(map.place_named(name))});
    }
    return parsed;
}

Json road_map_to_json(const Maze& maze) {
    const RoadMap& map = *maze.roads();
    Json nodes = Json::array();
    for (const RoadMap::Place& place : map.places) {
        Json node{{"name", place.name}};
        if (place.position) {
            node["x"] = std::round(1e6 * place.position->x) / 1e6;
            node["y"] = std::round(1e6 * place.position->y) / 1e6;
        }
        if (place.h) {
            node["h"] = place.h == infinite_h ? Json("inf") : cost_to_json(*place.h);
        }
        nodes.push_back(std::move(node));
    }

    Json edges = Json::array();
    for (const RoadMap::Road road : map.roads) {
        edges.push_back(Json::array(
            {map.places[road.from].name, map.places[road.to].name, cost_to_json(road.cost)}));
    }
    Json json{{"format", graph_format},           {"version", graph_version_for(maze)},
              {"directed", map.directed},         {"start", map.name_of(maze.start)},
              {"goal", map.name_of(maze.goal())}, {"nodes", std::move(nodes)},
              {"edges", std::move(edges)}};
    if (maze.goals.size() > 1) {
        json["more_goals"] = more_goals_of(maze);
    }
    return json;
}

}  // namespace catmaze
