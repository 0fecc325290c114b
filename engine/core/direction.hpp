#pragma once

#include <array>
#include <cstdint>

#include "engine/core/geometry.hpp"
#include "engine/core/short_list.hpp"

namespace engine {

/// Clockwise on the screen. Generators and solvers try directions in this order, so changing it
/// would change the maze that every code gives.
enum class Direction : std::uint8_t { Right, Down, Left, Up };

inline constexpr std::array all_directions{Direction::Right, Direction::Down, Direction::Left,
                                           Direction::Up};

constexpr unsigned index_of(Direction direction) {
    return static_cast<unsigned>(direction);
}

constexpr Direction opposite(Direction direction) {
    return static_cast<Direction>(index_of(direction) ^ 2U);
}

constexpr Direction clockwise(Direction direction) {
    return static_cast<Direction>((index_of(direction) + 1) % 4);
}

constexpr bool is_horizontal(Direction direction) {
    return direction == Direction::Left || direction == Direction::Right;
}

inline constexpr std::array<Point, 4> direction_offsets{{{1, 0}, {0, 1}, {-1, 0}, {0, -1}}};

constexpr Point offset(Direction direction) {
    return direction_offsets[index_of(direction)];
}

constexpr Point operator+(Point point, Direction direction) {
    return point + offset(direction);
}

/// The move from `from` to its neighbour `to`.
constexpr Direction direction_between(Point from, Point to) {
    if (from.y == to.y) {
        return to.x > from.x ? Direction::Right : Direction::Left;
    }
    return to.y > from.y ? Direction::Down : Direction::Up;
}

/// The one of the four that is nearest to `aim`.
inline Direction nearest_direction(Vec2 aim) {
    if (std::abs(aim.x) > std::abs(aim.y)) {
        return aim.x > 0 ? Direction::Right : Direction::Left;
    }
    return aim.y > 0 ? Direction::Down : Direction::Up;
}

constexpr char letter_of(Direction direction) {
    return "RDLU"[index_of(direction)];
}

/// Up to four directions.
using DirectionList = ShortList<Direction, 4>;

}  // namespace engine
