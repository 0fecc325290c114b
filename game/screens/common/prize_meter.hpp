#pragma once

#include "game/player/player.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

/// The player's stars, how near they come to the next prize, and that prize.
void show_prize_meter(Ui& ui, Box box, const Player& player);

/// The same as a button, which leads to the wardrobe. The cat's face joins it if there is room.
void show_prize_button(Ui& ui, Menu& menu, Box box, const Player& player);

}  // namespace catmaze
