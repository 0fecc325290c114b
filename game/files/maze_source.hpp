#pragma once

#include <optional>
#include <string>

#include "game/files/native_format.hpp"
#include "game/rules/puzzle.hpp"

namespace catmaze {

/// A maze as the user names it: a file, `-` for standard input, or a code.
struct MazeRequest {
    std::string name;
    std::optional<Point> from;
    std::optional<Point> to;
};

// Each of these throws an `Error` that names the file and the cause.

/// The tiles, with whatever ends are marked or asked for.
MazeFile open_grid(const MazeRequest& request, const Progress& progress = {});

/// A maze with both its ends, each on an open tile.
Maze open_maze(const MazeRequest& request, const Progress& progress = {});

/// The queries of a Moving AI `.scen` file.
std::vector<Query> open_scenario(const std::string& name, const Grid& map);

/// As `open_maze`, but a plain code is left for the game to generate.
Origin open_origin(const MazeRequest& request, const Progress& progress = {});

}  // namespace catmaze
