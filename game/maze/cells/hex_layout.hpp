#pragma once

#include "game/maze/cells/layout.hpp"

namespace catmaze {

/// Rows of hexagons that stand on a point. Every second row lies half a cell to the right.
/// Side 0 is to the right, and the others follow clockwise.
class HexLayout final : public Layout {
public:
    explicit HexLayout(Size cells);

    Size table_size() const override { return cells(); }
    bool has(Point cell) const override { return cells().contains(cell); }
    unsigned sides(Point /*cell*/) const override { return 6; }
    std::optional<Way> neighbour(Point cell, Exit side) const override;
    int fewest_moves(Point from, Point to) const override;

    Size extent() const override;
    Vec2 centre(Point cell) const override;
    Vec2 door(Point cell, Exit side) const override;
    std::optional<Point> cell_at(Vec2 position) const override;
    void each_cell_in(engine::Rect area, const std::function<void(Point)>& visit) const override;
    void trace(Point cell, unsigned open, const Pen& pen) const override;

private:
    Vec2 first_centre_;
};

}  // namespace catmaze
