#pragma once

#include "game/files/reading/formats/roads/road_facts.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// A road map as a list, a matrix, JSON or Python.
std::optional<ParsedMaze> read_road_map(MazeInput& input);

/// The h values and positions in a file. Empty if it has none, or if it has roads too.
std::optional<RoadFacts> read_place_facts(MazeInput& input);

}  // namespace catmaze
