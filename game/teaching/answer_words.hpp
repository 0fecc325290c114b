#pragma once

#include "game/teaching/answer_text.hpp"

namespace catmaze {

/// What one line says, if all of it is a route or a part of one. Throws an `Error` that names the
/// first word that is not.
HandedRoute read_route_line(std::string_view line, const Maze& maze, bool diagonals);

}  // namespace catmaze
