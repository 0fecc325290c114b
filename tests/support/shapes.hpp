#pragma once

#include <string>
#include <vector>

#include <fmt/core.h>

#include "game/maze/generators/generate.hpp"

namespace catmaze::test {

inline Maze coded(const std::string& code) {
    return generate(parse_code(code));
}

/// A code of each shape that is not a plain rectangle. `rest` is the seed and what may follow it.
inline std::vector<std::string> shaped_codes(std::string_view generator, std::string_view rest) {
    return {fmt::format("hex-{}-9x7-{}", generator, rest),
            fmt::format("round-{}-7-{}", generator, rest),
            fmt::format("woven-{}-9x8-{}", generator, rest)};
}

inline std::vector<Point> all_cells(const Maze& maze) {
    std::vector<Point> cells;
    maze.cells()->layout().each_cell([&cells](Point cell) { cells.push_back(cell); });
    return cells;
}

}  // namespace catmaze::test
