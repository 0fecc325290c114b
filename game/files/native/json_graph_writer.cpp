#include <fmt/format.h>

#include "game/files/native/json_graph.hpp"

namespace catmaze {
namespace {

/// Writes a JSON array, an item to a line.
class ListWriter {
public:
    ListWriter(std::string_view name, const Sink& sink)
        : sink_(sink), text_(fmt::format(",\n  \"{}\": [", name)) {}

    void add(const std::string& item) {
        constexpr std::size_t batch_bytes = 1U << 16U;
        text_.append(std::exchange(separator_, ",\n    ")).append(item);
        if (text_.size() > batch_bytes) {
            sink_(std::exchange(text_, {}));
        }
    }

    void finish() { sink_(text_ + "\n  ]"); }

private:
    const Sink& sink_;
    std::string text_;
    const char* separator_ = "\n    ";
};

std::string node_text(const CellGraph& graph, Point cell) {
    const Layout& layout = graph.layout();
    const Vec2 centre = layout.centre(cell) * (1 / cell_pitch);
    std::string text = fmt::format(R"({{"name":"{}","x":{:.2f},"y":{:.2f})", graph.name_of(cell),
                                   centre.x, centre.y);
    if (layout.storey(cell) == Storey::OnBridge) {
        text += layout.neighbour(cell, exit_of(Direction::Right)) ? R"(,"runs":"across")"
                                                                  : R"(,"runs":"down")";
    }
    return text + (graph.at(cell) == Tile::Mud ? R"(,"mud":true})" : "}");
}

}  // namespace

Json more_goals_of(const Maze& maze) {
    Json names = Json::array();
    for (const Point goal : std::span(maze.goals).subspan(1)) {
        names.push_back(maze.board().name_of(goal));
    }
    return names;
}

void write_json_graph(const Maze& maze, const Route* route, const Sink& sink) {
    const CellGraph& graph = *maze.cells();
    const Layout& layout = graph.layout();
    // Going into mud costs more than coming out, so with mud each passage is an edge each way.
    const bool directed = graph.count(Tile::Mud) > 0;

    Json shape{{"name", name_of(layout.shape())}};
    if (layout.shape() == Shape::Round) {
        shape["rings"] = layout.cells().width;
    } else {
        shape.update({{"width", layout.cells().width}, {"height", layout.cells().height}});
    }
    sink(fmt::format("{{\n  \"format\": \"{}\",\n  \"version\": {},\n  \"shape\": {},\n",
                     graph_format, graph_version_for(maze), shape.dump()));
    sink(fmt::format("  \"directed\": {},\n  \"start\": \"{}\",\n  \"goal\": \"{}\"", directed,
                     graph.name_of(maze.start), graph.name_of(maze.goal())));

    if (maze.goals.size() > 1) {
        sink(",\n  \"more_goals\": " + more_goals_of(maze).dump());
    }

    ListWriter nodes("nodes", sink);
    layout.each_cell([&](Point cell) { nodes.add(node_text(graph, cell)); });
    nodes.finish();

    ListWriter edges("edges", sink);
    layout.each_cell([&](Point cell) {
        for (const Way way : graph.ways(cell)) {
            if (directed || graph.index_of(cell) < graph.index_of(way.to)) {
                edges.add(fmt::format(R"(["{}","{}",{}])", graph.name_of(cell),
                                      graph.name_of(way.to), cost_to_enter(graph.at(way.to))));
            }
        }
    });
    edges.finish();

    if (route != nullptr) {
        ListWriter path("path", sink);
        for (const Point cell : places_along(graph, *route, maze.start)) {
            path.add('"' + graph.name_of(cell) + '"');
        }
        path.finish();
    }
    sink("\n}\n");
}

}  // namespace catmaze
