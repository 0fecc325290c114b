#pragma once

#include "game/files/writing/drawing/document_sketch.hpp"
#include "game/files/writing/pack.hpp"
#include "game/rules/run/puzzle.hpp"

namespace catmaze {

/// One maze of a worksheet, drawn with little ink.
class SheetMaze {
public:
    SheetMaze(const Puzzle& puzzle, SheetStyle style);

    /// As large as it can be in `room`, with its creatures, and a tile at most `most_side` wide.
    Placement fitted_into(Area room, double most_side) const;
    /// What the maze and its creatures cover.
    Area bounds(Placement at) const;

    void paint(VectorDocument& document, Placement at, bool answers) const;

private:
    /// Where an end opens to the outside, and which way that is.
    struct Gap {
        Vec2 middle;
        Vec2 outward;
    };

    /// Empty if the creature stands on its place in the maze.
    std::optional<Gap> gap_at(Point end) const;
    void paint_walls(Sketch& sketch, double side) const;
    void trace_thin_walls(const Pen& pen) const;
    Area creature_at(Point end, Placement at) const;
    double wall_width(double side) const;

    const Puzzle& puzzle_;
    const Maze& maze_;

    SheetStyle style_;
    bool thin_walls_;
};

}  // namespace catmaze
