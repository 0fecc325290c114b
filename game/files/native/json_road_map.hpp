#pragma once

#include "game/files/native/json_fields.hpp"
#include "game/files/native/parsed_maze.hpp"

namespace catmaze {

/// A graph that names no shape.
bool is_road_map(const Json& document);

/// The start and the goal may be missing. Throws an `Error` that names the node or the edge at
/// fault.
ParsedMaze road_map_from_json(const Json& document);
Json road_map_to_json(const Maze& maze);

}  // namespace catmaze
