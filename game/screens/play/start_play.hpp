#pragma once
#include "game/app/screen.hpp"

namespace catmaze {

/// Leads into play: at once for a small maze, and through a progress bar for a large one.
Transition start_play(AppServices& app, const go::Play& play);

Transition start_classic(AppServices& app, const go::Classic& classic);

}  // namespace catmaze
