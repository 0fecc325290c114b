#pragma once

#include "game/rules/run/any_replay.hpp"
#include "game/screens/app_services.hpp"

namespace catmaze {

/// Opens the replay screen over whatever is showing.
Transition watch(AppServices& app, const AnyReplay& replay);

/// The same, for a run whose maze is already made.
Transition watch(AppServices& app, const Puzzle& puzzle, const SharedReplay& replay);

/// Writes a new file in the player's folder of replays, and says where.
Transition save_replay(AppServices& app, const AnyReplay& replay);

}  // namespace catmaze
