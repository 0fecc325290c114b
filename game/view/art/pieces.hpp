#pragma once

#include "game/maze/tiles/pieces.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// Keys, doors and boxes differ in shape as well as in colour.
Sprite piece_sprite(Piece piece);

Sprite running_mouse_sprite();

/// One tug takes off the bow, and the next lifts the lid.
Sprite present_sprite(int tugs = 0);

}  // namespace catmaze
