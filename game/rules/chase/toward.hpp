#pragma once

#include "game/rules/chase/mover.hpp"
#include "game/rules/command.hpp"

namespace catmaze {

/// The command to give just now, to get a cat to a tile by the cheapest route and stop it there.
std::optional<Command> command_toward(const Grid& grid, const Mover& cat, Point target);

}  // namespace catmaze
