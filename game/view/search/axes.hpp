#pragma once

#include "game/view/art/theme.hpp"

namespace catmaze {

/// The Lab's sentences and tables name tiles by x and y, so those are written outside the board.
void draw_axes(Canvas& canvas, const View& view, double density);

}  // namespace catmaze
