#pragma once

#include <span>
#include <string>

#include "game/files/native/native_format.hpp"
#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// What a file cannot hold, in words for the user.
using Losses = std::vector<engine::Message>;

/// A row of the table that feeds `-o` and the Export screen.
struct MazeFormat {
    std::string_view name;  ///< The extension, with its dot.
    /// `route` may be null.
    Losses (*write)(const Maze& maze, const Route* route, const Sink& sink);
    int most_tiles = most_tiles_a_side;  ///< A side.

    /// Throws an `Error` if a maze of this size is too large for the format.
    void check_holds(Size size) const;
};

std::span<const MazeFormat> all_formats();

/// By the extension, in either case. A name without one is text. Throws an `Error` that lists them.
const MazeFormat& format_for(const std::string& path);

}  // namespace catmaze
