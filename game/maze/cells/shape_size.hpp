#pragma once

#include <string_view>

#include "game/maze/board/shape.hpp"
#include "game/maze/tiles/grid.hpp"

namespace catmaze {

// These throw an `Error` that says what is allowed.

Shape parse_shape(std::string_view name);

/// For a maze that is not a plain rectangle. A round one has its rings as both width and height.
void check_shaped_size(Shape shape, Size cells);

/// How large such a maze is drawn, in tiles.
Size extent_of(Shape shape, Size cells);

}  // namespace catmaze
