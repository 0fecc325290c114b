#pragma once

#include "game/files/reading/formats/roads/road_facts.hpp"
#include "game/files/reading/input/table.hpp"

namespace catmaze {

/// What reading a list of roads row by row leaves, besides its facts.
struct ListReading {
    TableRow first_row;
    TableRows leftovers;  ///< The rows that fitted no form.
    bool has_costs = true;
    bool has_unlabelled_positions = false;
};

/// Now that the places are known, drops the facts that were only titles or counts, and objects to
/// the leftovers that are spoilt roads.
void review_list(RoadFacts& facts, ListReading reading);

}  // namespace catmaze
