#pragma once

#include <string>

#include "game/files/writing/write_maze.hpp"

namespace catmaze {

/// Text, unless only JSON would keep all of the maze.
inline const MazeFormat& format_that_keeps(const Maze& maze) {
    const bool is_plain = maze.is_tiled() && !maze.has_terrain() && !maze.is_outlined() &&
                          !maze.scene() && maze.goals.size() == 1;
    return format_for(is_plain ? "a.txt" : "a.json");
}

inline std::string text_of(const Maze& maze, const MazeFormat& format) {
    std::string text;
    format.write(maze, nullptr, [&text](std::string_view piece) { text += piece; });
    return text;
}

}  // namespace catmaze
