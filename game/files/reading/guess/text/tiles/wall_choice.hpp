#pragma once

#include "game/files/reading/guess/text/tiles/alphabet.hpp"

namespace catmaze {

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
