#pragma once

#include "game/files/writing/drawing/vector_document.hpp"
#include "game/maze/basics/progress.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// The maze as coloured tiles, with the route if there is one.
void write_maze_picture(VectorDocument::Kind kind, const Maze& maze, const Route* route,
                        const Sink& sink, const Progress& progress);

}  // namespace catmaze
