#pragma once

#include "game/files/reading/text/lines/stated_numbers.hpp"

namespace catmaze {

/// Marks the stated ends in a maze, and returns how unusual a way of counting that took: 0 for row
/// and column from 0. If they are on floor in no way of counting, the maze's ends are unknown.
double mark_stated_ends(ParsedMaze& maze, const StatedEnds& ends, bool size_is_width_first);

}  // namespace catmaze
