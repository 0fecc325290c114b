#pragma once

#include <cstdlib>

#include "game/files/reading/open_maze.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/files/writing/write_maze.hpp"
#include "game/rules/run/puzzle.hpp"

namespace catmaze::fuzz {

inline void require(bool holds) {
    if (!holds) {
        std::abort();
    }
}

/// A reader may refuse anything, but only with an `Error`.
auto unless_refused(auto read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const engine::Error&) {
        return std::nullopt;
    }
}

inline bool is_small(const MazeSource& source) {
    return source.code() != nullptr ? source.code()->cells.area() < 200
                                    : !source.is_slow_to_prepare();
}

/// What a reader accepts must be fit to play, and must come back the same from a file of the game's
/// own.
inline void check_reader(const std::function<ParsedMaze()>& read) {
    const auto file = unless_refused([&read] { return settle_ends(read()); });
    if (!file || file->missing_end) {
        return;
    }
    const Maze maze = with_ends(*file, "");
    if (!maze.roads) {
        check_ends(maze.places(), maze.start, maze.goal);
    }
    const ParsedMaze again = read_maze(text_of(maze, format_that_keeps(maze)));
    require(again.grid.open_tiles() == maze.grid.open_tiles() && again.graph == maze.graph);
}

}  // namespace catmaze::fuzz
