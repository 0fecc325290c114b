#pragma once
#include "game/app/screen.hpp"

namespace catmaze {

/// Reads a dropped file or a pasted text. A failure gives a notice, and changes nothing.
Transition start_opening(AppServices& app, const go::Open& open);

}  // namespace catmaze
