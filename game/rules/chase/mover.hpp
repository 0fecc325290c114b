#pragma once

#include <optional>

#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// Chase counts in whole parts of a tile, so that a game goes the same way on every machine. A
/// speed of 100 parts a tick is one tile a second.
inline constexpr int parts_a_tile = 6000;

/// How many times as long it takes anyone to cross a tile.
constexpr int slowness_of(Tile tile) {
    return tile == Tile::Mud ? 2 : 1;
}

/// Where a creature is: on a tile, or part of the way to the next.
struct Mover {
    Point tile;
    Direction heading = Direction::Down;
    int progress = 0;

    friend bool operator==(const Mover&, const Mover&) = default;

    bool on_tile() const { return progress == 0; }

    /// The tile at which it can next turn.
    Point next_tile() const { return on_tile() ? tile : tile + heading; }
    Point nearest_tile() const { return 2 * progress > parts_a_tile ? tile + heading : tile; }

    /// In parts.
    Point position() const {
        const Point along = offset(heading);
        return {tile.x * parts_a_tile + along.x * progress,
                tile.y * parts_a_tile + along.y * progress};
    }

    /// Its middle, in tiles.
    engine::Vec2 centre() const {
        return to_vec2(position()) * (1.0 / parts_a_tile) + engine::Vec2{0.5, 0.5};
    }

    void reverse() {
        if (!on_tile()) {
            tile = tile + heading;
            progress = parts_a_tile - progress;
        }
        heading = opposite(heading);
    }

    /// Goes `parts` further, or half as far in mud. On each tile, `choose(*this)` gives the way on,
    /// or nothing to stand still.
    void advance(const Grid& grid, int parts, auto choose) {
        parts /= slowness_of(grid.at(nearest_tile()));
        while (parts > 0) {
            if (on_tile()) {
                const std::optional<Direction> way = choose(*this);
                if (!way) {
                    return;
                }
                heading = *way;
            }
            const int stride = std::min(parts, parts_a_tile - progress);
            parts -= stride;
            progress += stride;
            if (progress == parts_a_tile) {
                tile = tile + heading;
                progress = 0;
            }
        }
    }
};

/// In parts, along the paths. Walls are a tile thick, so none lies between two that are close.
inline int gap_between(const Mover& one, const Mover& other) {
    return manhattan(one.position(), other.position());
}

}  // namespace catmaze
