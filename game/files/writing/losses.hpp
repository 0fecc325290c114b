#pragma once

#include "game/files/writing/write_maze.hpp"

namespace catmaze {

// What whole families of formats drop. Each format's own list is beside its writer.

void add_if(bool is_lost, Losses& losses, const char* key);

/// A mark takes the place of its tile.
Losses hidden_by_marks(const Maze& maze);

/// Text has no sign for the outside or the place.
Losses in_any_text(const Maze& maze, Losses losses);

/// For the formats that hold only wall, floor and mud.
Losses in_bare_tiles(const Maze& maze, RouteShown route, Losses losses);

}  // namespace catmaze
