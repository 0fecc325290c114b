#pragma once

// Some symbols mean what the rest of the maze leaves for them to mean.

#include "game/files/reading/guess/text/tiles/row_packing.hpp"

namespace catmaze {

/// Makes a lone T the goal, if there is a start and no other goal. Among others it may be a tree
/// or a trap.
bool take_target_for_goal(SymbolRows& rows, std::vector<engine::Message>& guesses);

/// Puts the usual symbols in place of a letter for floor, a T for the goal and a drawn route, and
/// objects to any other that is no tile. `lines` are the rows before they were packed.
void settle_symbols(TileRows& found, Rows lines);

}  // namespace catmaze
