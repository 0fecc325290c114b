#pragma once

#include <optional>
#include <string_view>

#include "game/rules/puzzle.hpp"

namespace catmaze {

/// Whether `text` was meant as a code of any kind, right or wrong, rather than as a file's name.
bool looks_like_any_code(std::string_view text);

/// The code of a maze, a level or a game of Chase. Throws an `Error` that says what is allowed.
MazeSource parse_any_code(std::string_view text);

}  // namespace catmaze
