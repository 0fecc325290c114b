#pragma once

#include <vector>

#include "game/maze/cells/layout.hpp"

namespace catmaze {

/// Which way the bridge over a cell runs.
enum class Bridge : std::uint8_t { None, Across, Down };

/// Square cells, some of which have a bridge over them. Sides are numbered as a tile's are.
/// A bridge is a cell of its own, whose y is that of the cell beneath it plus the maze's height.
class WovenLayout final : public Layout {
public:
    explicit WovenLayout(Size cells);

    /// A bridge needs a plain cell on each of its four sides.
    bool has_room_for_bridge(Point cell) const;
    void add_bridge(Point cell, Bridge bridge);
    Point above(Point cell) const { return {cell.x, cell.y + cells().height}; }

    Size table_size() const override { return {cells().width, 2 * cells().height}; }
    bool has(Point cell) const override;
    unsigned sides(Point /*cell*/) const override { return 4; }
    std::optional<Way> neighbour(Point cell, Exit side) const override;
    int fewest_moves(Point from, Point to) const override;

    Storey storey(Point cell) const override;
    Point on_ground(Point cell) const override;

    Size extent() const override;
    Vec2 centre(Point cell) const override;
    Vec2 door(Point cell, Exit side) const override;
    std::optional<Point> cell_at(Vec2 position) const override;
    void each_cell_in(engine::Rect area, const std::function<void(Point)>& visit) const override;
    bool traces_passages() const override { return true; }
    void trace(Point cell, unsigned open, const Pen& pen) const override;

private:
    Bridge bridge_at(Point ground) const { return bridges_[ground.y * cells().width + ground.x]; }
    /// Of the one or two cells at a spot, the one that a passage along `direction` runs through.
    Point passed_through(Point ground, Direction direction) const;

    std::vector<Bridge> bridges_;
    Vec2 corner_;
};

}  // namespace catmaze
