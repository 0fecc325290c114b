#pragma once

#include <vector>

#include "game/rules/run/run.hpp"
#include "game/view/maze_painter.hpp"
#include "game/view/turn_motion.hpp"

namespace catmaze {

Sprite find_sprite(Find what, const Puzzle& puzzle, Mood mood = Mood::Happy);

/// A picture of each hidden thing, which is pale until it has been found.
std::vector<Sprite> tally_of_finds(const Run& run);

/// The things that are still to be found, and the kitten once it follows the cat.
void draw_finds(MazePainter& painter, const Run& run, const TurnMotion& motion,
                double between_ticks);

/// A treasure leaps up and lets out the land's creatures, and a kitten sends up hearts.
void draw_surprise(MazePainter& painter, const Run& run, const TurnMotion& motion);

}  // namespace catmaze
