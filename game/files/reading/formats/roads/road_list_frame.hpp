#pragma once

#include "game/files/reading/formats/roads/road_facts.hpp"
#include "game/files/reading/input/table.hpp"

namespace catmaze {

/// Takes out what frames a list of roads: remarks, the counts on top, and a closing line. A remark
/// that is a header stays, and so does a row whose first name begins with `#`.
void remove_list_frame(TableRows& rows, RoadFacts& facts);

}  // namespace catmaze
