#pragma once

#include "engine/core/text/strings.hpp"
#include "game/files/writing/drawing/document_sketch.hpp"
#include "game/search/recording/search_story.hpp"

namespace catmaze {

/// Of the lines that are there to be written on.
inline constexpr Color ruling_grey = Color::hex(0xa8a8a8);

/// A maze, the rules of its search, and a table for every place that the search takes. The table
/// has a row for each place of the maze, so its length gives nothing away. Throws an `Error` if it
/// cannot fit.
void paint_trace_sheet(VectorDocument& document, const SearchStory& story,
                       const engine::Strings& strings, Area area, bool answers);

}  // namespace catmaze
