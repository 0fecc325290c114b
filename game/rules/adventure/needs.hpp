#pragma once

#include "game/rules/basics/turn_rules.hpp"

namespace catmaze {

/// Why the mouse cannot be caught yet.
struct Needs {
    int fish = 0;
    /// The colours of the doors that shut the mouse in, if the cat has a key to none of them.
    std::vector<std::uint8_t> keys;

    friend bool operator==(const Needs&, const Needs&) = default;
};

Needs needs_at(const TurnRules& rules, const Position& position);

}  // namespace catmaze
