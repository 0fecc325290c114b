#pragma once

#include <optional>

#include "game/maze/board/board.hpp"

namespace catmaze {

/// One arrow key, or two at once for a diagonal.
struct Arrows {
    Direction first = Direction::Right;
    std::optional<Direction> second;

    Vec2 aim() const;
};

/// By how many degrees an aim may miss an open way between cells. Arrows give only eight
/// directions, but a finger or a stick can point at a wall and mean it.
inline constexpr double widest_miss_of_arrows = 80;
inline constexpr double widest_miss_of_a_gesture = 50;

/// The side of its place that the cat makes for. Between cells that is the open way nearest to
/// `aim`, and a wall only if none is near. Of two that are as near, it prefers to go on from
/// `arrival`.
Exit exit_toward(const Board& board, Point cat, Vec2 aim, std::optional<Way> arrival = {},
                 double widest_miss = widest_miss_of_arrows);

/// The open way that these two arrows plainly mean. A maze of squares has none.
std::optional<Exit> diagonal_exit(const Board& board, Point cat, Direction one, Direction other);

/// The keys that take an open way: one arrow if that plainly means it, and otherwise two.
Arrows arrows_for(const Board& board, Point cat, Exit exit);

}  // namespace catmaze
