#pragma once

#include "game/files/reading/formats/roads/road_list.hpp"
#include "game/files/reading/input/literals.hpp"

namespace catmaze {

/// Finds the roads, h values and positions among the values of a JSON document or a program.
RoadFacts facts_in_literals(const std::vector<Literal>& values, Expected expected);

}  // namespace catmaze
