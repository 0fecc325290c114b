#pragma once

#include "game/app/game.hpp"

namespace catmaze {

/// Opens the window and plays until the user quits. Throws an `Error` if there is no display.
void run_game(const Launch& launch, Router router);

}  // namespace catmaze
