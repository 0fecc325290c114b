#pragma once

#include "game/view/search/search_picture.hpp"

namespace catmaze {

/// One panel of the Lab.
void draw_search(Canvas& canvas, const View& view, double density, const SearchPicture& picture);

/// The square that stands for a state, as on the board and in its key.
Sprite state_sprite(PlaceState state);

}  // namespace catmaze
