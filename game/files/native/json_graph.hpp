#pragma once

#include "game/files/native/json_fields.hpp"
#include "game/files/native/native_format.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

inline constexpr std::string_view graph_format = "catmaze-graph";
inline constexpr int graph_version = 1;

/// A hex, round or woven maze as nodes and edges. It is written a piece at a time, since it may
/// have a million of each. `route` may be null.
void write_json_graph(const Maze& maze, const Route* route, const Sink& sink);

/// Throws an `Error` that names the field, the node or the edge at fault.
Maze graph_from_json(const Json& document);

}  // namespace catmaze
