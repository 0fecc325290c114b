#pragma once

#include "game/rules/basics/command.hpp"
#include "game/rules/chase/mover.hpp"

namespace catmaze {

/// The command to give just now, to get a cat to a tile by the cheapest route and stop it there.
std::optional<Command> command_toward(const Grid& grid, const Mover& cat, Point target);

}  // namespace catmaze
