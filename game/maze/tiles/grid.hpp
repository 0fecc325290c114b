#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "engine/core/direction.hpp"
#include "engine/core/geometry.hpp"
#include "game/maze/basics/limits.hpp"

namespace catmaze {

using engine::all_directions;
using engine::Direction;
using engine::DirectionList;
using engine::Point;
using engine::Size;
using engine::Vec2;

enum class Tile : std::uint8_t { Floor, Mud, Wall };

inline constexpr int floor_cost = 1;
inline constexpr int mud_cost = 3;

constexpr int cost_to_enter(Tile tile) {
    return tile == Tile::Mud ? mud_cost : floor_cost;
}

/// A maze of cells has a tile for each cell, each wall and each post.
constexpr Size tiles_for(Size cells) {
    return {2 * cells.width + 1, 2 * cells.height + 1};
}

/// A rectangle of tiles, one byte each. It is stored inside a ring of wall, so that a search can
/// look at any neighbour of a tile without checking the bounds.
class Grid {
public:
    Grid(Size size, Tile fill);

    Size size() const { return size_; }
    bool contains(Point place) const { return size_.contains(place); }

    /// Outside the grid is wall.
    Tile at(Point place) const { return contains(place) ? tiles_[index_of(place)] : Tile::Wall; }
    bool is_open(Point place) const { return at(place) != Tile::Wall; }

    /// `place` must be in the grid.
    void set(Point place, Tile tile) { tiles_[index_of(place)] = tile; }

    std::int64_t open_tiles() const {
        return std::ssize(tiles_) - std::ranges::count(tiles_, Tile::Wall);
    }

    bool has_mud() const;

    /// The moves from `place` that meet no wall.
    DirectionList exits(Point place) const;

    /// In an outlined grid, wall that touches no floor is not drawn: it is the outside.
    bool is_outlined() const { return outlined_; }
    void set_outlined(bool outlined) { outlined_ = outlined; }
    bool is_outside(Point place) const;

    /// The stored tiles with their ring, for searches that keep a table of the same shape.
    std::span<const Tile> padded() const { return tiles_; }
    int stride() const { return size_.width + 2; }
    int index_of(Point place) const { return (place.y + 1) * stride() + place.x + 1; }
    Point place_of(int index) const { return {index % stride() - 1, index / stride() - 1}; }

    friend bool operator==(const Grid&, const Grid&) = default;

private:
    Size size_;
    std::vector<Tile> tiles_;
    bool outlined_ = false;
};

}  // namespace catmaze
