#pragma once

#include "game/rules/run/run.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// Draws the night over a maze of tiles. It is bright round the cat, dim where the cat has been,
/// and `night` elsewhere.
void draw_darkness(Canvas& canvas, const View& view, const Run& run, Vec2 cat, Color night);

}  // namespace catmaze
