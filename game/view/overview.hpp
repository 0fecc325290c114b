#pragma once

#include <functional>

#include "game/maze/board/board.hpp"
#include "game/view/art/scene_style.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

// Pictures of a maze whose places are too small for sprites.

/// The colour of each open place that has one of its own.
using Tint = std::function<std::optional<Color>(Point)>;

/// The whole maze in `size` pixels, from a few samples of the places under each.
engine::Image overview(const Board& board, Size size, const SceneStyle& style);

/// Draws a grid as blocks of colour.
void draw_blocks(Canvas& canvas, const View& view, const Grid& grid, const SceneStyle& style,
                 const Tint& tint);

/// Washes colour over a maze of cells that has been drawn already.
void draw_wash(Canvas& canvas, const View& view, const CellGraph& graph, const Tint& tint);

}  // namespace catmaze
