#pragma once

#include <cstdint>

#include "game/maze/grid/grid.hpp"
#include "game/maze/grid/rng.hpp"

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

/// What a generator has just done, at some cell.
enum class CarveStep : std::uint8_t {
    Begin,    ///< Chose a place to start from.
    Carve,    ///< Opened a passage.
    Retreat,  ///< Left a cell that has nothing new beside it.
    Wander,   ///< Moved without carving.
    Join,     ///< Tied a new part to the rest of the maze.
    Keep,     ///< Left a wall standing.
    Build,    ///< Put up a wall.
};

/// Watches a generator at work.
class CarveObserver {
public:
    virtual ~CarveObserver() = default;
    virtual void changed(Point place, Tile tile) = 0;
    /// Everything inside the outer wall became floor.
    virtual void cleared() = 0;
    /// Ends a step, after the changes that it made.
    virtual void stepped(CarveStep step, Point cell) = 0;
};

/// An observer that compiles away.
struct UnwatchedCarving {
    static void changed(Point /*place*/, Tile /*tile*/) {}
    static void cleared() {}
    static void stepped(CarveStep /*step*/, Point /*cell*/) {}
};

/// A generator's tools: it sees the grid as cells, all closed at first.
template <class Observer>
class Carver {
public:
    Carver(Grid& grid, Observer& observer)
        : grid_(grid), observer_(observer), cells_{grid.size().width / 2, grid.size().height / 2} {}

    Size cells() const { return cells_; }
    bool is_open(Point cell) const {
        return grid_.padded()[grid_.index_of(tile_of(cell))] != Tile::Wall;
    }

    /// Cells are numbered in reading order, from 0.
    int number_of(Point cell) const { return cell.y * cells_.width + cell.x; }
    Point cell_at(int number) const { return {number % cells_.width, number / cells_.width}; }

    /// A side of the cell that has a neighbour. There must be one.
    Direction random_side(Point cell, Rng& rng) const {
        for (;;) {
            const Direction side = all_directions[rng.below(4U)];
            if (cells_.contains(cell + side)) {
                return side;
            }
        }
    }

    Point random_cell(Rng& rng) const {
        const int x = rng.below(cells_.width);
        return {x, rng.below(cells_.height)};
    }

    DirectionList open_neighbours(Point cell) const {
        return sides_where(cell, [this](Point next) { return is_open(next); });
    }
    DirectionList closed_neighbours(Point cell) const {
        return sides_where(cell, [this](Point next) { return !is_open(next); });
    }

    void open(Point cell) {
        if (!is_open(cell)) {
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
        for (int y = 1; y < 2 * cells_.height; ++y) {
            for (int x = 1; x < 2 * cells_.width; ++x) {
                grid_.set({x, y}, Tile::Floor);
            }
        }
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
            if (cells_.contains(cell + side) && wanted(cell + side)) {
                sides.add(side);
            }
        }
        return sides;
    }

    Grid& grid_;
    Observer& observer_;
    Size cells_;
};

}  // namespace catmaze
