#pragma once

// The readers of the kinds of text that have no header to be known by.

#include "game/files/reading/text/lines/page.hpp"

namespace catmaze {

// These read one body. They return nothing if it is not of their kind.

/// A drawing of `+--+` or `o---o`.
std::optional<Reading> read_line_art(Rows lines);

/// A drawing of `|_|_`.
std::optional<Reading> read_underscore_art(Rows rows);

// These find their own lines in a page.

/// A digit or a number for each cell, whose bits are its walls, as in A-Maze-ing.
void offer_wall_bits(const Page& page, Judge& judge);

/// A line for each cell, as pyamaze and micromouse simulators write. Empty if there are none.
std::optional<ParsedMaze> read_cell_list(Rows lines);

/// An Adventure level, under any title. Empty if nothing in the text is a piece.
std::optional<ParsedMaze> find_level(Rows lines);

/// The text as it would be with a Python, C or JSON array written out as plain rows.
struct UnwrappedArray {
    SymbolRows lines;
    Body body;
    std::optional<engine::Message> fault;
};

/// For the largest array of rows in the lines, if there is one.
std::optional<UnwrappedArray> unwrap_array(Rows lines);

}  // namespace catmaze
