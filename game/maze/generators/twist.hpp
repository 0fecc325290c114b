#pragma once

#include <array>
#include <cstdint>
#include <string_view>

#include "game/maze/model/maze.hpp"

namespace catmaze {

/// One of Adventure's ideas in a random maze of squares. None of them can leave the cat stuck.
enum class Twist : std::uint8_t { None, Key, Flap, Runner };

/// As codes spell them.
inline constexpr std::array<std::string_view, 4> twist_names{"", "key", "flap", "runner"};

constexpr std::string_view name_of(Twist twist) {
    return twist_names[static_cast<std::size_t>(twist)];
}

inline constexpr int least_twisted_side = 3;
inline constexpr int most_twisted_side = most_level_tiles_a_side / 2;

/// `maze` must have its ends, and only one way between any two tiles.
void add_twist(Maze& maze, Twist twist);

}  // namespace catmaze
