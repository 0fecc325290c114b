#pragma once

#include <vector>

#include "game/rules/run/run.hpp"

namespace catmaze::test {

/// Moves that visit everything that is still hidden, and then catch the mouse.
std::vector<Command> moves_to_find_everything(const Run& run);

}  // namespace catmaze::test
