#pragma once

#include "game/maze/model/maze.hpp"
#include "game/search/core/route.hpp"
#include "game/view/sketch/sketch.hpp"

namespace catmaze {

// A maze in flat colours and lines. Exported pictures, worksheets and slides are all made of these.

/// Every tile for which `is_wanted` holds.
void sketch_tiles(Sketch& sketch, const Grid& grid, Color color,
                  const std::function<bool(Point)>& is_wanted);
/// Wall that is the outside of an outline is left out.
void sketch_tiles(Sketch& sketch, const Grid& grid, Color color, Tile tile);

struct WallLook {
    Color ink;
    Color floor;  ///< A woven maze has its passages filled with it.
    double width;
    bool has_gaps = false;  ///< The outer wall is open beside each end on the rim. For white paper.
    double passage = 0.88;  ///< How wide a woven maze's are.
};

void sketch_cell_walls(Sketch& sketch, const Maze& maze, const WallLook& walls);

/// It breaks off under a bridge.
void sketch_route(Sketch& sketch, const Maze& maze, const Route& route, double width, Color color);

void sketch_pieces(Sketch& sketch, const Maze& maze);

}  // namespace catmaze
