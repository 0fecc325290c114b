#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "game/maze/basics/rng.hpp"
#include "game/maze/carving/carve_observer.hpp"
#include "game/maze/outlines/mask.hpp"
#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// A generated maze is a lattice of cells with a tile of wall or floor between each two.
constexpr Point tile_of(Point cell) {
    return {2 * cell.x + 1, 2 * cell.y + 1};
}

/// A cell in half the bytes of a `Point`, for lists of millions.
class PackedCell {
public:
    explicit PackedCell(Point cell)
        : x_(static_cast<std::uint16_t>(cell.x)), y_(static_cast<std::uint16_t>(cell.y)) {}

    Point point() const { return {x_, y_}; }

private:
    std::uint16_t x_;
    std::uint16_t y_;
};

/// A generator's tools for a square maze: it sees the grid as cells, all closed at first.
/// `GraphCarver` has the same tools for the other shapes.
template <class Observer>
class Carver {
public:
    using Side = Direction;

    /// `outline` has the cells that may be used. If it is null, all may.
    Carver(Grid& grid, Observer& observer, const Mask* outline)
        : grid_(grid),
          observer_(observer),
          outline_(outline),
          cells_{grid.size().width / 2, grid.size().height / 2},
          opened_(cells_.count()) {}

    Size cells() const { return cells_; }
    bool has(Point cell) const {
        return outline_ == nullptr ? cells_.contains(cell) : outline_->has(cell);
    }
    std::int64_t cell_count() const {
        return outline_ == nullptr ? cells_.area() : outline_->count();
    }
    static Point neighbour(Point cell, Direction side) { return cell + side; }
    static Direction way_back(Point /*cell*/, Direction side) { return opposite(side); }

    bool is_open(Point cell) const { return opened_[number_of(cell)]; }

    /// Cells are numbered in reading order, from 0.
    int number_of(Point cell) const { return cell.y * cells_.width + cell.x; }
    Point cell_at(int number) const { return {number % cells_.width, number / cells_.width}; }

    /// The walls between cells are numbered too: so many for each cell, of which some may not
    /// exist.
    static constexpr int walls_a_cell = 2;
    std::optional<Direction> wall_of(Point cell, int number) const {
        const Direction side = number == 0 ? Direction::Right : Direction::Down;
        return has(cell) && has(cell + side) ? std::optional{side} : std::nullopt;
    }

    /// A side of the cell that has a neighbour. There must be one.
    Direction random_side(Point cell, Rng& rng) const {
        for (;;) {
            const Direction side = all_directions[rng.below(4U)];
            if (has(cell + side)) {
                return side;
            }
        }
    }

    Point random_cell(Rng& rng) const {
        for (;;) {
            const int x = rng.below(cells_.width);
            if (const Point cell{x, rng.below(cells_.height)}; has(cell)) {
                return cell;
            }
        }
    }

    DirectionList open_neighbours(Point cell) const {
        return sides_where(cell, [&](Direction side) { return is_open(cell + side); });
    }
    DirectionList closed_neighbours(Point cell) const {
        return sides_where(cell, [&](Direction side) { return !is_open(cell + side); });
    }

    DirectionList walled_neighbours(Point cell) const {
        return sides_where(cell,
                           [&](Direction side) { return !grid_.is_open(tile_of(cell) + side); });
    }

    bool is_dead_end(Point cell) const {
        return has(cell) && grid_.exits(tile_of(cell)).size() == 1;
    }

    /// Opens the wall between two open cells, to make a loop.
    void knock_through(Point cell, Direction side) { grid_.set(tile_of(cell) + side, Tile::Floor); }

    void open(Point cell) {
        if (!is_open(cell)) {
            opened_[number_of(cell)] = true;
            set(tile_of(cell), Tile::Floor);
        }
    }

    /// Opens a cell, its neighbour and the wall between them. Returns the neighbour.
    Point link(Point cell, Direction side) {
        open(cell);
        set(tile_of(cell) + side, Tile::Floor);
        open(cell + side);
        return cell + side;
    }

    void clear() {
        for (const Point tile : points_in(grid_.interior())) {
            grid_.set(tile, Tile::Floor);
        }
        opened_.assign(opened_.size(), true);
        observer_.cleared();
    }

    void set(Point place, Tile tile) {
        grid_.set(place, tile);
        observer_.changed(place, tile);
    }

    void step(CarveStep step, Point cell) { observer_.stepped(step, cell); }

private:
    DirectionList sides_where(Point cell, auto wanted) const {
        DirectionList sides;
        for (const Direction side : all_directions) {
            if (has(cell + side)) {
                sides.add_if(wanted(side), side);
            }
        }
        return sides;
    }

    Grid& grid_;
    Observer& observer_;
    const Mask* outline_;
    Size cells_;
    /// The grid says the same, but in 32 times the memory, which is slow to jump about in.
    std::vector<bool> opened_;
};

/// The first in reading order.
Point first_cell(const auto& maze) {
    int number = 0;
    while (!maze.has(maze.cell_at(number))) {
        ++number;
    }
    return maze.cell_at(number);
}

}  // namespace catmaze
