#pragma once

#include "game/files/native/json_fields.hpp"
#include "game/files/native/native_format.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

inline constexpr std::string_view graph_format = "catmaze-graph";
inline constexpr int graph_version = 2;

/// Version 2 adds `more_goals`, and a file without those states version 1.
inline int graph_version_for(const Maze& maze) {
    return maze.goals.size() > 1 ? graph_version : 1;
}

/// The names of a graph's goals, first that of `goal` if it has one.
std::vector<std::string> goal_names(const Json& document);
Json more_goals_of(const Maze& maze);

/// A hex, round or woven maze as nodes and edges. It is written a piece at a time, since it may
/// have a million of each. `route` may be null.
void write_json_graph(const Maze& maze, const Route* route, const Sink& sink);

/// Throws an `Error` that names the field, the node or the edge at fault.
Maze graph_from_json(const Json& document);

}  // namespace catmaze
