#pragma once

#include <cstdlib>

#include "game/files/native/native_format.hpp"
#include "game/files/reading/read_maze.hpp"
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

/// What a reader accepts must be fit to play, and must come back the same from the native format.
inline void check_reader(const std::function<ParsedMaze()>& read) {
    const auto file = unless_refused([&read] { return settle_ends(read()); });
    if (!file || file->missing_end) {
        return;
    }
    const Maze maze{file->grid, file->start.value(), file->goal.value(), file->pieces};
    check_ends(maze.grid, maze.start, maze.goal);
    require(read_maze(native_text(maze)).grid.open_tiles() == maze.grid.open_tiles());
}

}  // namespace catmaze::fuzz
