#pragma once

#include <array>

#include "game/rules/run/maze_form.hpp"
#include "game/rules/run/puzzle.hpp"

namespace catmaze {

/// One maze, as each of two cats runs it: from the left and from the right, to a mouse that is
/// exactly as far from both.
using RaceCourse = std::array<Puzzle, 2>;

/// `form` must be one that a code can name. `cells` is the size of a plain maze that is as hard.
RaceCourse race_course(const MazeForm& form, Size cells, std::uint64_t seed);

}  // namespace catmaze
