#pragma once

#include <array>

#include "game/files/reading/guess/text/lines/page.hpp"

namespace catmaze {

using NumberPair = std::array<int, 2>;

/// A start and a goal that are given as numbers.
struct StatedEnds {
    NumberPair start;
    NumberPair goal;
    bool x_first = false;  ///< Whether the text says so, as in `x: 3, y: 0`.
    int line = 0;
};

/// What a text says in numbers above and below its maze.
struct StatedNumbers {
    std::optional<NumberPair> size;  ///< In either order.
    std::vector<int> size_lines;
    bool size_is_one_number = false;
    std::optional<StatedEnds> ends;
    std::vector<int> ends_lines;
};

/// Reads bare lines of a size and of two places, and labelled ones such as `start = (0, 1)`.
StatedNumbers numbers_round(const Page& page, Body body);

/// Marks the stated ends in a maze, and returns the doubt of the way of counting that this took. If
/// they are on floor in no way of counting, the maze's ends are unknown.
double mark_stated_ends(ParsedMaze& maze, const StatedEnds& ends, bool size_is_width_first);

}  // namespace catmaze
