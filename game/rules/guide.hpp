#pragma once

#include <memory>
#include <vector>

#include "engine/core/task.hpp"
#include "game/maze/sparse_tiles.hpp"
#include "game/rules/puzzle.hpp"

namespace catmaze {

/// Keeps a route from wherever the cat stands to the mouse, for the hint and for autoplay.
///
/// A step along the route or off it costs next to nothing: the route loses a tile, or gains the
/// step back. In a perfect maze that is still the cheapest route. Elsewhere `refresh` asks A*.
class Guide {
public:
    explicit Guide(const Puzzle& puzzle);

    /// Call with each tile that the cat steps on.
    void follow(Point cat);

    /// Makes the route the cheapest again. A large maze is searched in the background, so call
    /// this on each tick until `is_cheapest`.
    void refresh();
    bool is_cheapest() const { return cheapest_; }

    /// The next move from a tile of the route. The goal has none.
    std::optional<Direction> move_from(Point place) const;

    /// From the goal back to the cat.
    const std::vector<Point>& tiles() const { return tiles_; }

private:
    struct Found {
        Point start;
        Route route;
    };

    void adopt(const Route& route, Point start);
    void shorten();

    std::shared_ptr<const Maze> maze_;
    bool perfect_;
    bool cheapest_ = true;
    std::vector<Point> tiles_;
    SparseTiles moves_;  ///< 0 off the route, and otherwise 1 + the index of the direction.
    std::unique_ptr<engine::Task<Found>> search_;
    std::vector<Point> steps_since_search_;
};

}  // namespace catmaze
