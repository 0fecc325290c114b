#pragma once
#include "game/app/screen.hpp"

namespace catmaze {

/// Opens the replay screen over whatever is showing.
Transition start_replay(AppServices& app, const go::Replay& replay);

}  // namespace catmaze
