#pragma once

#include "game/maze/cells/cell_graph.hpp"
#include "game/view/art/theme.hpp"

namespace catmaze {

/// The floor and the walls of a maze of cells, at `scale` pixels a tile. Only the pixels of `area`
/// are painted, and the work goes by their number, not by the size of the maze.
engine::Image paint_graph(const CellGraph& graph, double scale, Rect area);

/// Draws what a view shows of that picture. It is painted in squares, which are kept while they are
/// in sight.
void draw_graph(Canvas& canvas, const View& view, const CellGraph& graph);

}  // namespace catmaze
