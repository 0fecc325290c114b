#pragma once

#include "game/maze/tiles/pieces.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// Keys, doors and boxes differ in shape as well as in colour.
Sprite piece_sprite(Piece piece);

Sprite running_mouse_sprite();

}  // namespace catmaze
