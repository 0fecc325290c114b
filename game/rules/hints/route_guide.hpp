#pragma once

#include <memory>
#include <vector>

#include "game/maze/tiles/sparse_tiles.hpp"
#include "game/rules/hints/guide.hpp"

namespace catmaze {

/// The guide for a plain maze.
///
/// A step along the route or off it costs next to nothing: the route loses a tile, or gains the
/// step back. In a perfect maze that is still the cheapest route. Elsewhere `refresh` asks A*.
class RouteGuide final : public Guide {
public:
    explicit RouteGuide(const Puzzle& puzzle);

    void follow(const Position& position) override { step_to(position.cat); }
    LongSearch refresh() override;
    RouteStatus route_status() const override {
        return cheapest_ ? RouteStatus::Winnable : RouteStatus::Searching;
    }
    std::optional<Footprint> footprint_at(Point place) const override;

    /// From the goal back to the cat.
    std::span<const Point> tiles() const override { return tiles_; }

private:
    void step_to(Point cat);
    void adopt(const Route& route, Point start);
    void shorten();

    std::shared_ptr<const Maze> maze_;
    bool perfect_;
    bool cheapest_ = true;
    std::vector<Point> tiles_;
    SparseTiles moves_;  ///< 0 off the route, and otherwise 1 + the number of the exit.
    bool searching_ = false;
    std::vector<Point> steps_since_search_;
};

}  // namespace catmaze
