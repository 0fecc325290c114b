#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "game/maze/board/tile.hpp"

namespace catmaze {

/// The number of one way out of a place. A tile's are those of `tile_moves`, a cell's are its
/// sides, and a town's are the numbers of its roads. Replays store these numbers, so each shape's
/// order must never change.
enum class Exit : std::uint16_t {};

/// Right, down, left and up, and then the diagonals clockwise from down-right.
inline constexpr std::array<Point, 8> tile_moves{
    {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}}};

/// Of a place that a cat can walk on.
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

/// The ways out of one place. It allocates only for a town with more roads than a cell has sides.
class WayList {
public:
    void add(Way way) {
        if (size_ == few_.size()) {
            many_.assign(few_.begin(), few_.end());
        }
        if (size_ < few_.size()) {
            few_[size_] = way;
        } else {
            many_.push_back(way);
        }
        ++size_;
    }

    unsigned size() const { return size_; }
    Way operator[](unsigned index) const { return begin()[index]; }
    const Way* begin() const { return many_.empty() ? few_.data() : many_.data(); }
    const Way* end() const { return begin() + size_; }

private:
    std::array<Way, most_exits> few_{};
    std::vector<Way> many_;
    unsigned size_ = 0;
};

}  // namespace catmaze
