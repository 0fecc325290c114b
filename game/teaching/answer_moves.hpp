#pragma once

#include "engine/core/text/text.hpp"
#include "game/teaching/handed_route.hpp"

namespace catmaze {

/// The moves that a word spells, such as "RRD", "North" or "up-left". Empty if it spells none.
std::vector<Point> moves_in(std::string_view token);

/// A count goes with the move before it, as in "R3 D2", unless the line begins with one. Throws an
/// `Error` that names the first word that is neither.
HandedRoute read_moves(const std::vector<std::string_view>& tokens, bool diagonals);

inline bool is_whole_number(std::string_view token) {
    return engine::parse_number<int>(token).has_value();
}

}  // namespace catmaze
