#pragma once

#include "game/files/reading/input/symbol_rows.hpp"

namespace catmaze {

/// The symbols in which a route from the start to a goal is drawn on the rows, or none.
std::string find_drawn_route(Rows rows);

}  // namespace catmaze
