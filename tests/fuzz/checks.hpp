#pragma once

#include <cstdlib>

#include "game/files/reading/open_maze.hpp"
#include "game/files/reading/read_maze.hpp"
#include "game/files/writing/write_maze.hpp"
#include "game/rules/run/puzzle.hpp"
#include "tests/support/written.hpp"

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
    check_ends(maze.board(), maze.start, maze.goal());
    const Maze again(read_maze(text_of(maze, format_that_keeps(maze))).ground);
    require(again.board().open_count() == maze.board().open_count());
    require(maze.cells() == nullptr || again.ground == maze.ground);
}

}  // namespace catmaze::fuzz
