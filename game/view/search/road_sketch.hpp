#pragma once

#include "game/view/search/search_picture.hpp"
#include "game/view/sketch/sketch.hpp"

namespace catmaze {

/// Of a place's disc, in tiles.
inline constexpr double place_side = 1.9;

/// The roads, the places and the search on them, over whatever ground is there.
void sketch_road_map(Sketch& sketch, const SearchPicture& picture);

void sketch_flowers(Sketch& sketch, const RoadMap& map);

/// Where a road's cost is written.
Vec2 label_place(const RoadMap& map, RoadMap::Road road);

}  // namespace catmaze
