#pragma once

#include "game/view/art/theme.hpp"

namespace catmaze {

/// For the numbers along an axis: the first of 1, 2, 5, 10, 20... that is `least` or more.
int round_step(double least);

/// The Lab's sentences and tables name tiles by x and y, so those are written outside the board.
void draw_axes(Canvas& canvas, const View& view, double density);

}  // namespace catmaze
