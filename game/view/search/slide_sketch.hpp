#pragma once

#include "game/view/search/search_sketch.hpp"

namespace catmaze {

/// Any maze with its search, for slides and paper. It needs `slide_border` round it.
void sketch_slide(Sketch& sketch, const SearchPicture& picture, Color walls);

/// In tiles, for the numbers along the edges.
inline constexpr double slide_border = 0.8;

}  // namespace catmaze
