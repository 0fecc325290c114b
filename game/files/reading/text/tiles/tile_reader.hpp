#pragma once

#include "game/files/reading/text/lines/page.hpp"

namespace catmaze {

/// Reads a body as a character grid, a matrix, a Pacman layout or a so_long map. There is a reading
/// for each symbol that could be the wall. `wall` is the one that the user has named.
std::vector<Reading> read_tiles(const Page& page, Body body, std::optional<char32_t> wall);

}  // namespace catmaze
