#pragma once

#include "game/maze/roads/road_map.hpp"

namespace catmaze {

/// The map as it is drawn: fitted to a canvas, with room for each place. If any place lacks a
/// position, all get one, with `start` toward the left.
RoadMap laid_out(RoadMap map, int start);

}  // namespace catmaze
