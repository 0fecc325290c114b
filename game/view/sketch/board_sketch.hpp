#pragma once

#include "game/files/writing/drawing/vector_document.hpp"
#include "game/search/core/route.hpp"

namespace catmaze {

/// Where a maze lies in a document.
struct Placement {
    Vec2 origin;
    double side = 1;  ///< Of a tile.

    Vec2 operator()(Vec2 tiles) const { return origin + tiles * side; }
};

/// Draws a maze of cells in lines, for paper and for pictures.
class GraphDrawing {
public:
    GraphDrawing(VectorDocument& document, const Maze& maze, Placement at)
        : document_(document), maze_(maze), graph_(*maze.cells()), at_(at) {}

    /// With `gaps`, the outer wall is open beside each end that is on the rim; that is for white
    /// paper.
    /// A woven maze has its passages filled with `floor`, so draw this first.
    void walls(engine::Color ink, engine::Color floor, double width, bool gaps);
    /// It breaks off under a bridge.
    void route(const Route& route, engine::Color ink, double width);

private:
    void stroke_lines(engine::Color ink, double width, bool gaps);

    VectorDocument& document_;
    const Maze& maze_;
    const CellGraph& graph_;
    Placement at_;
};

}  // namespace catmaze
