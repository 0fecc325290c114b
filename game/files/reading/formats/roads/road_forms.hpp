#pragma once

// The forms in which road maps are written.

#include "game/files/reading/formats/roads/road_facts.hpp"
#include "game/files/reading/input/literals.hpp"

namespace catmaze {

/// What the user has said of a text. Names that are only numbers would look like the rows of a
/// grid, so they count only if something has been said.
enum class Expected { Anything, Roads, PlacesOnly };

/// Each row is read by its header, or else by its form: a road, an h, a position, or a place with
/// all its roads.
RoadFacts facts_in_list(TableRows rows, Expected expected);

/// A square of costs with an empty diagonal, and perhaps names along its top and its side. Empty
/// for any other table. Throws an `Error` for zeros and ones that could as well be a maze.
std::optional<RoadFacts> facts_in_matrix(TableRows rows, Expected expected);

/// Finds the roads, h values and positions among the values of a JSON document or a program.
RoadFacts facts_in_literals(const std::vector<Literal>& values, Expected expected);

}  // namespace catmaze
