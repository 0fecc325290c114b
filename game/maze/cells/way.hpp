#pragma once

#include <cstdint>

#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// The number of one side of a place. A tile's sides are 0 to 3: right, down, left and up.
/// Replays store these numbers, so each shape's order must never change.
enum class Exit : std::uint8_t {};

inline constexpr unsigned most_exits = 6;

constexpr unsigned index_of(Exit exit) {
    return static_cast<unsigned>(exit);
}
constexpr Exit exit_number(unsigned index) {
    return static_cast<Exit>(index);
}

// For tiles, and for cells that are square.
constexpr Exit exit_of(Direction direction) {
    return static_cast<Exit>(direction);
}
constexpr Direction direction_of(Exit exit) {
    return static_cast<Direction>(exit);
}

/// A move from one place to its neighbour.
struct Way {
    Point to;
    Exit exit{};
    Exit back{};  ///< The exit of `to` that leads back.

    friend constexpr bool operator==(Way, Way) = default;
};

constexpr Way square_way(Point from, Direction direction) {
    return {from + direction, exit_of(direction), exit_of(opposite(direction))};
}

using WayList = engine::ShortList<Way, most_exits>;

}  // namespace catmaze
