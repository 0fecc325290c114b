#pragma once

#include <memory>
#include <vector>

#include "game/maze/cells/layout.hpp"

namespace catmaze {

/// A maze of any `Layout`: what each cell is made of and which of its sides are open, in a byte.
class CellGraph final : public Board {
public:
    /// No side is open at first.
    CellGraph(std::shared_ptr<const Layout> layout, Tile fill);

    const Layout& layout() const { return *layout_; }
    const std::shared_ptr<const Layout>& shared_layout() const { return layout_; }

    Size size() const override { return size_; }
    int index_of(Point cell) const override { return cell.y * size_.width + cell.x; }
    Point place_of(int index) const override { return {index % size_.width, index / size_.width}; }

    /// Where there is no cell, there is wall.
    Tile at(Point cell) const override {
        return size_.contains(cell) ? static_cast<Tile>(cells_[index_of(cell)] >> most_exits)
                                    : Tile::Wall;
    }
    bool is_open(Point cell) const { return at(cell) != Tile::Wall; }
    void set(Point cell, Tile tile);
    std::int64_t count(Tile tile) const override;

    /// A bit for each side that is open.
    unsigned open_sides(Point cell) const { return cells_[index_of(cell)] & side_bits; }
    bool is_open(Point cell, Exit side) const {
        return (open_sides(cell) >> catmaze::index_of(side) & 1U) != 0;
    }
    WayList ways(Point cell) const override;
    unsigned sides(Point cell) const override { return layout_->sides(cell); }
    Way way(Point cell, Exit exit) const override { return *layout_->neighbour(cell, exit); }
    int fewest_moves(Point from, Point to) const override {
        return layout_->fewest_moves(from, to);
    }
    double straight_distance(Point from, Point to) const override {
        return Board::straight_distance(from, to) / layout_->longest_move();
    }

    Size extent() const override { return layout_->extent(); }
    Vec2 centre(Point cell) const override { return layout_->centre(cell); }
    std::optional<Point> place_at(Vec2 position) const override {
        return layout_->cell_at(position);
    }
    Vec2 door(Point cell, Exit side) const override { return layout_->door(cell, side); }
    Storey storey(Point cell) const override { return layout_->storey(cell); }
    Point on_ground(Point cell) const override { return layout_->on_ground(cell); }
    /// That is through their door.
    Vec2 between(Point from, Point to, double fraction) const override;

    const CellGraph* as_cells() const override { return this; }
    /// Opens or closes a passage at both of its ends.
    void set_passage(Point cell, Way way, bool open);

    /// A number that changes with the maze, for telling pictures of it apart.
    std::uint64_t fingerprint() const { return fingerprint_; }

    friend bool operator==(const CellGraph& a, const CellGraph& b) {
        return a.layout_->shape() == b.layout_->shape() && a.size_ == b.size_ &&
               a.cells_ == b.cells_;
    }

private:
    static constexpr unsigned side_bits = (1U << most_exits) - 1;

    void store(Point cell, Tile tile, unsigned sides);

    std::shared_ptr<const Layout> layout_;
    Size size_;
    std::vector<std::uint8_t> cells_;
    std::uint64_t fingerprint_;
};

}  // namespace catmaze
