#pragma once

#include "game/files/reading/guess/text/tiles/alphabet.hpp"

namespace catmaze {

/// The tiles of rows in which `wall` is the wall and all else is floor or mud, and their marks.
ParsedMaze tiles_with_wall(Rows rows, char wall);

/// Which digit of a matrix is the wall. Most people use 1, so 0 needs evidence.
enum class WallDigit { One, Zero, Either };

WallDigit guess_wall_digit(Rows rows);

struct WallChoice {
    char symbol = '#';
    double doubt = 0;
    std::vector<engine::Message> guesses;
};

/// The symbols that could be the wall, or an `Error` if the rows do not say. `named` is the user's
/// choice. If the text states the ends, both digits are returned, since the ends can settle it.
std::vector<WallChoice> choose_wall(Rows rows, const Alphabet& alphabet,
                                    std::optional<char32_t> named, bool ends_are_stated);

}  // namespace catmaze
