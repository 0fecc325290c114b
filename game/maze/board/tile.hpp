#pragma once

#include <cstdint>

#include "engine/core/direction.hpp"
#include "engine/core/geometry.hpp"

namespace catmaze {

using engine::all_directions;
using engine::Direction;
using engine::DirectionList;
using engine::Point;
using engine::Size;
using engine::Vec2;

/// What a place is made of.
enum class Tile : std::uint8_t { Floor, Mud, Wall };

inline constexpr int floor_cost = 1;
inline constexpr int mud_cost = 3;

constexpr int cost_to_enter(Tile tile) {
    return tile == Tile::Mud ? mud_cost : floor_cost;
}

/// Costs are whole numbers of some small unit, so that sums are exact and ties are true ties.
using Cost = std::int64_t;

/// The unit of a board's costs, and of those that people type.
inline constexpr Cost millionths_in_one = 1'000'000;

constexpr double from_millionths(Cost cost) {
    return static_cast<double>(cost) / millionths_in_one;
}

}  // namespace catmaze
