#pragma once

// The steps before and after a list of roads is read row by row.

#include "game/files/reading/formats/roads/road_facts.hpp"

namespace catmaze {

/// Takes out what frames the list: remarks, a closing line, and the row of counts on top, which it
/// returns. A remark that is a header stays, and so does a row whose first name begins with `#`.
TableRow remove_list_frame(TableRows& rows, RoadFacts& facts);

/// What the rows leave, besides their facts.
struct ListReading {
    TableRow counts;
    TableRow first_row;
    TableRows leftovers;  ///< The rows that fitted no form.
    bool has_costs = true;
    bool has_unlabelled_positions = false;
};

/// Now that the places are known, drops the facts that were only titles or counts, and objects to
/// the leftovers that are spoilt roads.
void review_list(RoadFacts& facts, ListReading reading);

/// Objects if the numbers on top count the places and the roads, and the roads are not so many.
void check_counts(const TableRow& counts, RoadFacts& facts);

}  // namespace catmaze
