#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "game/files/native/parsed_maze.hpp"
#include "game/maze/model/maze_text.hpp"

namespace catmaze {

/// Takes output a piece at a time, so that a huge maze is never held twice.
using Sink = std::function<void(std::string_view)>;

/// Sets a tile, which must begin as floor, from `#`, `.`, `~`, `S` or `E`. Returns false for any
/// other symbol.
bool take_native_tile(ParsedMaze& parsed, char symbol, Point place, int line);

/// Whether the text is a rectangle of `#`, `.`, `~`, `S` and `E`, and so needs no guessing.
bool is_native(std::string_view text);

/// Throws an `Error` if the text is not native, or is past the limit.
ParsedMaze read_native(std::string_view text);

/// For the project's own mazes, which have one start and one goal.
Maze marked_maze(std::string_view text);

}  // namespace catmaze
