#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>

#include "game/maze/grid.hpp"

namespace catmaze {

/// What a file holds. It may leave the ends to be named some other way.
struct MazeFile {
    Grid grid;
    std::optional<Point> start;
    std::optional<Point> goal;
};

/// Takes output a piece at a time, so that a huge maze is never held twice.
using Sink = std::function<void(std::string_view)>;

/// Reads rows of `#`, `.`, `~`, `S` and `E`. Throws an `Error` with the line and the cause.
MazeFile read_native(std::string_view text);

constexpr char native_symbol(Tile tile) {
    return ".~#"[static_cast<std::size_t>(tile)];
}

/// One row, without a line ending.
std::string native_row(const Maze& maze, int y);
void write_native(const Maze& maze, const Sink& sink);
std::string native_text(const Maze& maze);

/// Throws an `Error` if a maze of this size is past the limit. Call it before allocating.
void check_tile_limit(std::int64_t width, std::int64_t height);

}  // namespace catmaze
