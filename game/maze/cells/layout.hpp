#pragma once

#include <functional>
#include <optional>

#include "game/maze/basics/limits.hpp"
#include "game/maze/board/board.hpp"
#include "game/maze/board/shape.hpp"

namespace catmaze {

/// From the middle of one cell to the next, in tiles: the unit in which every maze is drawn.
inline constexpr double cell_pitch = 1.5;

/// Draws a straight line with round ends.
using Pen = std::function<void(Vec2 from, Vec2 to)>;

/// The cells of a shape before any passage is open: which touch which, and where to draw them.
/// Like a tile, a cell is known by a `Point`, which is its number in its row and that row.
class Layout {
public:
    Layout(Shape shape, Size cells) : shape_(shape), cells_(cells) {}
    virtual ~Layout() = default;
    Layout(const Layout&) = delete;
    Layout& operator=(const Layout&) = delete;

    Shape shape() const { return shape_; }
    /// The size as a code gives it.
    Size cells() const { return cells_; }

    /// A rectangle that holds every cell's `Point`, and maybe others too.
    virtual Size table_size() const = 0;
    virtual bool has(Point cell) const = 0;
    virtual unsigned sides(Point cell) const = 0;
    /// Empty if there is no cell on that side.
    virtual std::optional<Way> neighbour(Point cell, Exit side) const = 0;
    /// Never more than the moves that it would take if there were no walls.
    virtual int fewest_moves(Point from, Point to) const = 0;

    virtual Storey storey(Point /*cell*/) const { return Storey::Ground; }
    /// The cell itself, or for a bridge the cell beneath it.
    virtual Point on_ground(Point cell) const { return cell; }

    // The rest is measured in tiles.

    virtual Size extent() const = 0;
    virtual double longest_move() const { return cell_pitch; }
    virtual Vec2 centre(Point cell) const = 0;
    /// The middle of one side.
    virtual Vec2 door(Point cell, Exit side) const = 0;
    virtual std::optional<Point> cell_at(Vec2 position) const = 0;
    /// Visits every cell that reaches into `area`, and a few round it.
    virtual void each_cell_in(engine::Rect area, const std::function<void(Point)>& visit) const = 0;

    /// Whether `trace` draws the middles of the passages, and not the walls.
    virtual bool traces_passages() const { return false; }
    /// Draws a cell's share of the maze. `open` has a bit for each side that is open.
    virtual void trace(Point cell, unsigned open, const Pen& pen) const = 0;

    void each_cell(const std::function<void(Point)>& visit) const;
    /// Of the sides that have no cell beyond them, the one that faces most nearly outward.
    std::optional<Exit> outer_side(Point cell) const;

protected:
    /// Whether a wall stands on this side, and it falls to this cell and not its neighbour to draw
    /// it.
    bool owns_wall(Point cell, Exit side, unsigned open) const;

private:
    Shape shape_;
    Size cells_;
};

}  // namespace catmaze
