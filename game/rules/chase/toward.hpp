#pragma once

#include "game/rules/chase/mover.hpp"
#include "game/rules/command.hpp"

namespace catmaze {

/// The way to ask for just now, to get a cat to a tile by the cheapest route.
std::optional<Command> command_toward(const Grid& grid, const Mover& cat, Point target);

}  // namespace catmaze
