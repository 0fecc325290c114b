#pragma once
#include "game/app/screen.hpp"

namespace catmaze {

Transition start_lab(AppServices& app, const go::Lab& lab);

}  // namespace catmaze
