#pragma once

#include "game/app/app_services.hpp"

namespace catmaze {

Transition start_lab(AppServices& app, const go::Lab& lab);

}  // namespace catmaze
