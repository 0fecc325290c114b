#pragma once

#include "game/files/native/json_fields.hpp"
#include "game/files/native/native_format.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// Whether the text is one of this program's JSON documents, of whatever kind.
bool is_json_maze(std::string_view text);

/// Throws an `Error` that names the field at fault.
ParsedMaze read_json_maze(std::string_view text);

void write_json_maze(const Maze& maze, const Route* route, const Sink& sink);

/// A maze is stored in the same way in a file of its own and in a replay.
Json maze_to_json(const Maze& maze);
Maze maze_from_json(const Json& json);

/// The same, with the name and the version of the format. A shaped maze always has those.
Json maze_document(const Maze& maze);
Json parse_maze_document(std::string_view text);

}  // namespace catmaze
