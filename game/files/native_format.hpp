#pragma once

#include <functional>
#include <string>
#include <string_view>

#include "game/files/reading/sketch.hpp"

namespace catmaze {

/// Takes output a piece at a time, so that a huge maze is never held twice.
using Sink = std::function<void(std::string_view)>;

/// Whether the text is a rectangle of `#`, `.`, `~`, `S` and `E`, and so needs no guessing.
bool is_native(std::string_view text);

/// Throws an `Error` if the text is not native, or is past the limit.
Sketch read_native(std::string_view text);

constexpr char native_symbol(Tile tile) {
    return ".~#"[static_cast<std::size_t>(tile)];
}

/// One row, without a line ending. A maze's row has its marks too.
std::string native_row(const Grid& grid, int y);
std::string native_row(const Maze& maze, int y);

void write_native(const Maze& maze, const Sink& sink);
std::string native_text(const Maze& maze);

/// For the project's own mazes, which have one start and one goal.
Maze marked_maze(std::string_view text);

}  // namespace catmaze
