#pragma once

// Where floor is blank, the blanks round the rows and between them may be floor or mere space.

#include "game/files/reading/guess/text/lines/page.hpp"
#include "game/files/reading/guess/text/tiles/row_packing.hpp"

namespace catmaze {

/// Drops the empty rows that are not floor. Objects to one that parts two mazes.
void settle_empty_rows(TileRows& found, bool floor_is_blank);

/// The maze, with the blank rows and columns at its edges that the text has counted out. There are
/// two such mazes if a blank row could also be the gap beside a title, or blank columns an indent.
/// Throws an `Error` if the cells of a table leave its size unclear.
std::vector<ParsedMaze> with_blank_edges(ParsedMaze maze, const TileRows& found, const Page& page,
                                         Body body);

}  // namespace catmaze
