#pragma once

#include <array>
#include <cstdint>

#include "engine/core/geometry.hpp"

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

constexpr char letter_of(Direction direction) {
    return "RDLU"[index_of(direction)];
}

/// Up to four directions, without allocating.
class DirectionList {
public:
    constexpr void add(Direction direction) { items_[size_++] = direction; }

    constexpr bool empty() const { return size_ == 0; }
    constexpr unsigned size() const { return size_; }
    constexpr Direction operator[](unsigned index) const { return items_[index]; }
    constexpr const Direction* begin() const { return items_.data(); }
    constexpr const Direction* end() const { return items_.data() + size_; }

private:
    std::array<Direction, 4> items_{};
    unsigned size_ = 0;
};

}  // namespace engine
