#pragma once

#include "game/view/art/theme.hpp"

namespace catmaze {

inline constexpr int confetti_ticks = 170;

/// A burst from `source`, as it is `ticks` later. It has no state: each piece's flight is a
/// formula.
void draw_confetti(Canvas& canvas, engine::Point source, double density, double ticks);

}  // namespace catmaze
