#include "engine/core/text/text.hpp"
#include "game/files/native/json_graph.hpp"
#include "game/maze/cells/hex_layout.hpp"
#include "game/maze/cells/round_layout.hpp"
#include "game/maze/cells/shape_size.hpp"
#include "game/maze/cells/woven_layout.hpp"

namespace catmaze {
namespace {

using engine::Error;

struct CellName {
    Point ground;
    bool is_bridge = false;
};

std::optional<CellName> parse_cell_name(std::string_view name) {
    constexpr std::string_view bridge = " bridge";
    const bool is_bridge = name.ends_with(bridge);
    const auto parts =
        engine::split(name.substr(0, name.size() - (is_bridge ? bridge.size() : 0)), ',');
    const auto x = engine::parse_number<std::uint16_t>(parts.front());
    const auto y = engine::parse_number<std::uint16_t>(parts.back());
    if (parts.size() != 2 || !x || !y) {
        return std::nullopt;
    }
    return CellName{{*x, *y}, is_bridge};
}

Point cell_named(const Layout& layout, const std::string& name) {
    if (const std::optional<CellName> parsed = parse_cell_name(name)) {
        const Point cell = parsed->ground + Point{0, parsed->is_bridge ? layout.cells().height : 0};
        if (layout.has(cell) && layout.on_ground(cell) == parsed->ground) {
            return cell;
        }
    }
    throw Error("error.graph_name", engine::excerpt(name));
}

std::shared_ptr<const Layout> woven_layout_of(Size cells, const Json& nodes) {
    auto layout = std::make_shared<WovenLayout>(cells);
    for (const Json& node : nodes) {
        const std::string name = text_field(node, "name");
        const std::optional<CellName> parsed = parse_cell_name(name);
        if (!parsed || !parsed->is_bridge) {
            continue;
        }
        const std::string runs = text_field(node, "runs");
        if (runs != "across" && runs != "down") {
            throw Error("error.field", "runs");
        }
        if (!layout->has_room_for_bridge(parsed->ground)) {
            throw Error("error.graph_bridge", engine::excerpt(name));
        }
        layout->add_bridge(parsed->ground, runs == "across" ? Bridge::Across : Bridge::Down);
    }
    return layout;
}

std::shared_ptr<const Layout> layout_of(const Json& document) {
    const Json& json = field(document, "shape", Json::value_t::object);
    const Shape shape = parse_shape(text_field(json, "name"));
    if (shape == Shape::Square) {
        throw Error("error.graph_no_shape");
    }
    const auto side = [&](const char* name) {
        return integer_field(json, shape == Shape::Round ? "rings" : name, 1, most_cells_a_side);
    };
    const Size cells{side("width"), side("height")};
    check_shaped_size(shape, cells);
    if (shape == Shape::Hex) {
        return std::make_shared<HexLayout>(cells);
    }
    if (shape == Shape::Round) {
        return std::make_shared<RoundLayout>(cells.width);
    }
    return woven_layout_of(cells, field(document, "nodes", Json::value_t::array));
}

void read_nodes(CellGraph& graph, const Json& nodes) {
    for (const Json& node : nodes) {
        const std::string name = text_field(node, "name");
        const Point cell = cell_named(graph.layout(), name);
        if (graph.is_open(cell)) {
            throw Error("error.graph_twice", name);
        }
        if (node.contains("h")) {
            throw Error("error.graph_h", name);
        }
        graph.set(cell, flag_field(node, "mud") ? Tile::Mud : Tile::Floor);
    }
    graph.layout().each_cell([&graph](Point cell) {
        if (!graph.is_open(cell)) {
            throw Error("error.graph_missing", graph.name_of(cell));
        }
    });
}

/// The move that an edge stands for, and the cell that it leaves.
std::pair<Point, Way> read_edge(const CellGraph& graph, const Json& edge, bool directed) {
    if (!edge.is_array() || edge.size() != 3 || !edge[0].is_string() || !edge[1].is_string()) {
        throw Error("error.field", "edges");
    }
    const Layout& layout = graph.layout();
    const Point from = cell_named(layout, edge[0]);
    const Point to = cell_named(layout, edge[1]);
    for (unsigned side = 0; side < layout.sides(from); ++side) {
        const std::optional<Way> way = layout.neighbour(from, exit_number(side));
        if (!way || way->to != to) {
            continue;
        }
        if (edge[2] != cost_to_enter(graph.at(to)) ||
            (!directed && graph.at(from) != graph.at(to))) {
            throw Error("error.graph_cost", graph.name_of(from), graph.name_of(to));
        }
        return {from, *way};
    }
    throw Error("error.graph_apart", graph.name_of(from), graph.name_of(to));
}

void read_edges(CellGraph& graph, const Json& edges, bool directed) {
    std::vector<unsigned> listed_sides(graph.size().count());
    for (const Json& edge : edges) {
        const auto [from, way] = read_edge(graph, edge, directed);
        graph.set_passage(from, way, true);
        listed_sides[graph.index_of(from)] |= 1U << index_of(way.exit);
    }
    graph.layout().each_cell([&](Point cell) {
        if (directed && listed_sides[graph.index_of(cell)] != graph.open_sides(cell)) {
            throw Error("error.graph_one_way", graph.name_of(cell));
        }
    });
}

}  // namespace

std::vector<std::string> goal_names(const Json& document) {
    std::vector<std::string> names;
    if (document.contains("goal")) {
        names.push_back(text_field(document, "goal"));
    }
    if (document.contains("more_goals")) {
        const Json& more = field(document, "more_goals", Json::value_t::array);
        if (std::ssize(more) >= most_road_places) {
            throw Error("error.field", "more_goals");
        }
        for (const Json& name : more) {
            names.push_back(text_field({{"more_goals", name}}, "more_goals"));
        }
    }
    return names;
}

Maze graph_from_json(const Json& document) {
    CellGraph graph(layout_of(document), Tile::Wall);
    read_nodes(graph, field(document, "nodes", Json::value_t::array));
    read_edges(graph, field(document, "edges", Json::value_t::array),
               flag_field(document, "directed"));
    const Point start = cell_named(graph.layout(), text_field(document, "start"));
    const Point goal = cell_named(graph.layout(), text_field(document, "goal"));
    Maze maze(std::move(graph), start, goal);
    for (const std::string& name : goal_names(document)) {
        if (const Point cell = cell_named(maze.cells()->layout(), name); !maze.is_goal(cell)) {
            maze.goals.push_back(cell);
        }
    }
    return maze;
}

}  // namespace catmaze
