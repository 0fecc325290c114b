#pragma once

#include "engine/core/sprite.hpp"
#include "game/maze/model/maze.hpp"

namespace catmaze {

/// A small picture of a maze of tiles, in the colours of its scene. Any other maze, or a large one,
/// gets a sign instead.
engine::Sprite thumbnail_of(const Maze* maze);

}  // namespace catmaze
