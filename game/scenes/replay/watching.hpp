#pragma once

#include "game/rules/any_replay.hpp"
#include "game/scenes/shell.hpp"

namespace catmaze {

/// Opens the replay screen over whatever is showing.
Transition watch(Shell& shell, const AnyReplay& replay);

/// The same, for a run whose maze is already made.
Transition watch(Shell& shell, const Puzzle& puzzle, const SharedReplay& replay);

/// Writes a new file in the player's folder of replays, and says where.
Transition save_replay(Shell& shell, const AnyReplay& replay);

}  // namespace catmaze
