#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "game/maze/basics/limits.hpp"
#include "game/maze/board/board.hpp"
#include "game/maze/tiles/pieces.hpp"
#include "game/maze/tiles/scene.hpp"

namespace catmaze {

inline constexpr int highest_terrain_cost = 9;

/// A maze of cells has a tile for each cell, each wall and each post.
constexpr Size tiles_for(Size cells) {
    return {2 * cells.width + 1, 2 * cells.height + 1};
}

/// A rectangle of tiles, one byte each, and what lies on them. It is stored inside a ring of wall,
/// so that a search can look at any neighbour of a tile without checking the bounds.
class Grid final : public Board {
public:
    Grid() : Grid({0, 0}, Tile::Wall) {}
    Grid(Size size, Tile fill);

    Pieces pieces;
    std::optional<Scene> scene;  ///< Without one, its pieces decide its look.

    Size size() const override { return size_; }
    bool contains(Point place) const { return size_.contains(place); }
    /// All but the outer wall.
    engine::Rect interior() const { return {1, 1, size_.width - 2, size_.height - 2}; }

    Tile at(Point place) const override {
        return contains(place) ? tiles_[index_of(place)] : Tile::Wall;
    }
    bool is_open(Point place) const { return at(place) != Tile::Wall; }
    bool is_bare_floor(Point place) const { return at(place) == Tile::Floor && !pieces.at(place); }

    /// `place` must be in the grid.
    void set(Point place, Tile tile) { tiles_[index_of(place)] = tile; }

    std::int64_t count(Tile tile) const override { return std::ranges::count(tiles_, tile); }
    bool has_mud() const;

    /// Whether it is open cells between posts, as every generated square maze is.
    bool is_lattice() const;

    /// Terrain is what a tile costs to enter, or 0 where its `Tile` decides.
    bool has_terrain() const { return !terrain_.empty(); }
    int terrain_at(Point place) const { return has_terrain() ? terrain_[index_of(place)] : 0; }
    void set_terrain(Point place, int cost);
    int cost_at(int index) const {
        const int terrain = has_terrain() ? terrain_[index] : 0;
        return terrain != 0 ? terrain : cost_to_enter(tiles_[index]);
    }

    /// The moves from `place` that meet no wall.
    DirectionList exits(Point place) const;
    WayList ways(Point place) const override;
    unsigned sides(Point /*place*/) const override { return 4; }
    bool has_way(Point place, Exit exit) const override {
        return catmaze::index_of(exit) < sides(place) && is_open(place + direction_of(exit));
    }
    Way way(Point place, Exit exit) const override;
    Cost cost(Way way) const override { return millionths_in_one * cost_at(index_of(way.to)); }
    int fewest_moves(Point from, Point to) const override { return manhattan(from, to); }

    Size extent() const override { return size_; }
    Vec2 centre(Point place) const override { return centre_of(place); }
    std::optional<Point> place_at(Vec2 position) const override;
    Vec2 door(Point place, Exit side) const override {
        return lerp(centre(place), centre(way(place, side).to), 0.5);
    }

    /// In an outlined grid, wall that touches no floor is not drawn: it is the outside.
    bool is_outlined() const { return outlined_; }
    void set_outlined(bool outlined) { outlined_ = outlined; }
    bool is_outside(Point place) const;

    /// The stored tiles with their ring, for searches that keep a table of the same shape.
    std::span<const Tile> padded() const { return tiles_; }
    int stride() const { return size_.width + 2; }
    std::size_t table_length() const override { return tiles_.size(); }
    int index_of(Point place) const override { return (place.y + 1) * stride() + place.x + 1; }
    Point place_of(int index) const override {
        return {index % stride() - 1, index / stride() - 1};
    }

    const Grid* as_grid() const override { return this; }
    bool operator==(const Grid& other) const;

private:
    Size size_;
    std::vector<Tile> tiles_;
    std::vector<std::uint8_t> terrain_;  ///< Empty if it is 0 everywhere.
    bool outlined_ = false;
};

}  // namespace catmaze
