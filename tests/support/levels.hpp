#pragma once

#include "game/rules/basics/turn_rules.hpp"

namespace catmaze::test {

/// A jumble of every kind of piece. It may not be winnable.
Maze random_level(std::uint64_t seed);

/// One that cannot be won, and has too many positions to prove that.
Maze vast_level();

/// The cost of winning, by a search that shares only the rules with the game's.
std::optional<int> uninformed_par(const TurnRules& rules, const Position& from);

}  // namespace catmaze::test
