#pragma once

#include "game/files/writing/drawing/vector_document.hpp"
#include "game/maze/basics/progress.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// The maze as coloured tiles, with the route if there is one.
void write_maze_picture(VectorDocument::Kind kind, const Maze& maze, const Route* route,
                        const Sink& sink, const Progress& progress);

/// Gathers a rectangle for each stretch of `tile` in row `y`. A tile is `side` wide.
void trace_row(VectorDocument& document, const Grid& grid, int y, Tile tile, Vec2 origin,
               double side);

/// Gathers a line through the middle of each tile of a route.
void trace_route(VectorDocument& document, const Grid& grid, Point start, const Route& route,
                 Vec2 origin, double side);

void draw_printed_pieces(VectorDocument& document, const Maze& maze, Vec2 origin, double side);

}  // namespace catmaze
