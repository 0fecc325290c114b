#pragma once

// The readers of the kinds of text that have no header to be known by.

#include "game/files/reading/guess/text/lines/page.hpp"
#include "game/files/reading/input/maze_input.hpp"

namespace catmaze {

/// Weighs every maze that the readers below find. Throws an `Error` unless one wins.
ParsedMaze guess_text(MazeInput& input);

// These read one body. They return nothing if it is not of their kind.

/// A character grid, a matrix, a Pacman layout or a so_long map. There is a reading for each symbol
/// that could be the wall. `wall` is the one that the user has named.
std::vector<Reading> read_tiles(const Page& page, Body body, std::optional<char32_t> wall);

/// A drawing of `+--+` or `o---o`.
std::optional<Reading> read_line_art(Rows lines);

/// A drawing of `|_|_`.
std::optional<Reading> read_underscore_art(Rows rows);

// These find their own lines in a page.

/// A digit or a number for each cell, whose bits are its walls, as in A-Maze-ing.
void offer_wall_bits(const Page& page, Judge& judge);

/// An Adventure level, under any title. Empty if nothing in the text is a piece.
std::optional<ParsedMaze> find_level(Rows lines);

}  // namespace catmaze
