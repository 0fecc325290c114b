#pragma once

#include "game/files/reading/formats/roads/road_list.hpp"

namespace catmaze {

/// A square of costs with an empty diagonal, and perhaps names along its top and its side. Empty
/// for any other table. Throws an `Error` for zeros and ones that could as well be a maze.
std::optional<RoadFacts> facts_in_matrix(TableRows rows, Expected expected);

}  // namespace catmaze
