#pragma once

#include <vector>

#include "game/maze/cells/layout.hpp"

namespace catmaze {

/// Rings round one middle cell. A cell's y is its ring, and its x counts clockwise from the top.
/// Its sides lead clockwise, anticlockwise, inward, and then outward to one cell or two.
/// The middle cell has a side for each cell of the first ring.
class RoundLayout final : public Layout {
public:
    explicit RoundLayout(int rings);

    std::int64_t cell_count() const;

    Size table_size() const override { return {ring_sizes_.back(), rings() + 1}; }
    bool has(Point cell) const override;
    unsigned sides(Point cell) const override;
    std::optional<Way> neighbour(Point cell, Exit side) const override;
    int fewest_moves(Point from, Point to) const override;

    Size extent() const override;
    double longest_move() const override;
    Vec2 centre(Point cell) const override;
    Vec2 door(Point cell, Exit side) const override;
    std::optional<Point> cell_at(Vec2 position) const override;
    void each_cell_in(engine::Rect area, const std::function<void(Point)>& visit) const override;
    void trace(Point cell, unsigned open, const Pen& pen) const override;

private:
    /// A piece of a circle or of a radius. Angles are in whole turns, clockwise from the top.
    struct Edge {
        double first_turn;
        double last_turn;
        double inner_radius;
        double outer_radius;
    };

    int rings() const { return cells().width; }
    /// How many cells of the next ring lie against each cell of this one.
    int split(int ring) const {
        return ring < rings() ? ring_sizes_[ring + 1] / ring_sizes_[ring] : 1;
    }
    Edge edge(Point cell, Exit side) const;
    Vec2 polar(double turn, double radius) const;
    double turn_of(Vec2 position) const;

    std::vector<int> ring_sizes_{1, 6};
    Vec2 middle_;
};

}  // namespace catmaze
