#pragma once
#include "game/app/screen.hpp"

namespace catmaze {

/// The one place that knows which screen stands for each destination.
Transition route(AppServices& app, const Destination& destination);

}  // namespace catmaze
