#pragma once

#include <cstdint>
#include <vector>

#include "game/rules/basics/turn_rules.hpp"

namespace catmaze {

// A stored run is checked against what its maze hides, so these must never change.

struct Hidden {
    Point place;
    Find what = Find::Treasure;
};

inline constexpr int treasures_in_a_maze = 3;

/// The bare dead ends that the cat can reach without passing the mouse, wherever that may run to.
/// The nearest come first, and a huge maze has only those near its start.
std::vector<Point> hiding_places(const TurnRules& rules);

/// Treasures spread from the start to the far end, as many as there is room for. A kitten comes
/// first, so that it has a long way to trot.
std::vector<Hidden> hide_things(const TurnRules& rules, std::uint64_t seed, bool with_kitten);

}  // namespace catmaze
