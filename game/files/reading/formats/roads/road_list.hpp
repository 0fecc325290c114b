#pragma once

#include "game/files/reading/formats/roads/road_facts.hpp"
#include "game/files/reading/input/table.hpp"

namespace catmaze {

/// What the user has said of a text. Names that are only numbers would look like the rows of a
/// grid, so they count only if something has been said.
enum class Expected { Anything, Roads, PlacesOnly };

/// Each row is read by its header, or else by its form: a road, an h, a position, or a place with
/// all its roads.
RoadFacts facts_in_list(TableRows rows, Expected expected);

/// Whether a name could as well be a few tiles of a maze.
bool could_be_tiles(std::string_view name);

}  // namespace catmaze
