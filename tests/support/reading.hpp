#pragma once

#include "game/files/native/native_format.hpp"
#include "game/files/reading/read_maze.hpp"

namespace catmaze::test {

/// The maze in native rows between spaces, or else why it was refused.
inline std::string reading(std::string_view text, const std::optional<std::string>& wall = {}) {
    try {
        const MazeFile file = settle_ends(read_maze(text, {wall}));
        if (file.missing_end) {
            throw engine::Error(*file.missing_end);
        }
        std::string rows = native_text({file.maze.grid(), file.maze.start, file.maze.goal()});
        std::ranges::replace(rows, '\n', ' ');
        return rows.substr(0, rows.size() - 1);
    } catch (const engine::Error& error) {
        return error.what();
    }
}

}  // namespace catmaze::test
