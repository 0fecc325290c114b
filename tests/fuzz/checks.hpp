#pragma once

#include <cstdlib>

#include "game/files/native_format.hpp"
#include "game/files/reading/read_maze.hpp"

namespace catmaze::fuzz {

/// A reader may refuse anything with an `Error`. What it accepts must be fit to play, and must
/// come back the same from the native format.
inline void check_reader(const std::function<Sketch()>& read) {
    std::optional<MazeFile> file;
    try {
        file = settle_ends(read());
    } catch (const engine::Error&) {
        return;
    }
    if (file->missing_end) {
        return;
    }
    const Maze maze{file->grid, file->start.value(), file->goal.value()};
    check_ends(maze.grid, maze.start, maze.goal);
    if (read_maze(native_text(maze)).grid.open_tiles() != maze.grid.open_tiles()) {
        std::abort();
    }
}

}  // namespace catmaze::fuzz
