#pragma once

#include "game/files/reading/input/symbol_rows.hpp"

namespace catmaze {

/// Which digit of a matrix is the wall. Most people use 1, so 0 needs evidence.
enum class WallDigit { One, Zero, Either };

WallDigit guess_wall_digit(Rows rows);

/// The tiles of rows in which `wall` is the wall and all else is floor or mud, and their marks.
ParsedMaze tiles_with_wall(Rows rows, char wall);

}  // namespace catmaze
