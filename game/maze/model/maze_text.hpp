#pragma once

#include <string>
#include <string_view>

#include "game/maze/model/maze.hpp"

namespace catmaze {

// The native format: a character a tile. A level is the same, with the symbols of `all_pieces`.

inline constexpr char running_mouse_symbol = 'M';

constexpr char native_symbol(Tile tile) {
    return ".~#"[static_cast<std::size_t>(tile)];
}

/// One row, without a line ending: the tiles alone, with the pieces, or with the two ends too.
std::string native_row(const Grid& grid, int y);
std::string unmarked_row(const Maze& maze, int y);
std::string native_row(const Maze& maze, int y);

std::string native_text(const Maze& maze);

/// Puts the marks of the start and the goals into row `y`. The start hides a goal beneath it.
void put_end_marks(const Maze& maze, int y, auto& row, auto start_mark, auto goal_mark) {
    for (const Point goal : maze.goals) {
        if (goal.y == y) {
            row[goal.x] = goal_mark;
        }
    }
    if (maze.start.y == y) {
        row[maze.start.x] = start_mark;
    }
}

bool is_level_symbol(char symbol);

/// Reads a level, or a small plain maze. It guesses nothing, and throws an `Error` with the line
/// and the cause.
Maze read_level(std::string_view text);

/// The same for rows that need not mark the cat and the mouse.
Grid read_unmarked_level(std::string_view text);

}  // namespace catmaze
