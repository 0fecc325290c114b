#pragma once

#include <array>
#include <cstdint>

namespace catmaze {

/// One of two boards that are shown together, or of two players who sit side by side.
enum class Side : std::uint8_t { Left, Right };
inline constexpr std::array both_sides{Side::Left, Side::Right};

constexpr Side other(Side side) {
    return side == Side::Left ? Side::Right : Side::Left;
}

}  // namespace catmaze
