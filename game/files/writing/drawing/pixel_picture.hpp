#pragma once

#include "game/files/native/native_format.hpp"
#include "game/maze/basics/progress.hpp"
#include "game/maze/tiles/sparse_tiles.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// 1 on each tile of the route but its two ends. `route` may be null.
SparseTiles tiles_on(const Maze& maze, const Route* route);

/// A PNG with a pixel for each tile. It is written a row at a time, so any size takes little
/// memory.
void write_pixel_picture(const Maze& maze, const Route* route, const Sink& sink,
                         const Progress& progress);

}  // namespace catmaze
