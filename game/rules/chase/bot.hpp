#pragma once

#include "game/rules/chase/chase_game.hpp"

namespace catmaze {

/// Chooses a cat's way as a player would: from what is on the screen, 15 times a second. Call it
/// once a tick, and give the game what it returns.
///
/// It searches outward from the cat over the tiles that it can reach before any dog could, and
/// makes for the nearest mouse among them; failing that for catnip, and failing that for the most
/// room.
std::optional<Command> bot_command(const ChaseGame& game, int player);

}  // namespace catmaze
