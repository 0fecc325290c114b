#pragma once

#include "game/files/writing/vector_document.hpp"
#include "game/rules/run/puzzle.hpp"

namespace catmaze {

/// The most that a creature outside a maze needs, in points.
inline constexpr double creature_room = 30;

/// One maze of a worksheet, drawn with little ink.
class SheetMaze {
public:
    /// `squared` rules and numbers the tiles, for a table that counts in them.
    SheetMaze(const Puzzle& puzzle, bool squared);

    double room_above_and_below() const;

    /// `origin` is its top left, and a tile is `side` wide.
    void paint(VectorDocument& document, Vec2 origin, double side, bool answers) const;

private:
    /// A step out through the gap that `end` is in, or no step if the creature stands on its tile.
    Point way_out(Point end) const;

    const Puzzle& puzzle_;
    bool squared_;
    bool thin_walls_;
};

}  // namespace catmaze
