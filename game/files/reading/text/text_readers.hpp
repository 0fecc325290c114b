#pragma once

// The readers of the looser kinds of text. Each throws an `Error` with the line and the cause.

#include "game/files/reading/text/symbol_rows.hpp"

namespace catmaze {

/// Rows of one symbol a tile, and the guesses that it took to find them in the text.
struct TileRows {
    SymbolRows rows;
    std::vector<engine::Message> guesses;
};

/// From a Python, C or JSON array of rows. Empty if the text is no such thing.
std::optional<TileRows> rows_of_literal(std::string_view text, std::optional<char32_t> wall);

/// Makes a table of Markdown, or one drawn in a terminal, into rows with commas, if there is one.
bool remove_table_bars(SymbolRows& lines);

/// Takes away the labels of any rows and columns, and returns a guess for each.
std::vector<engine::Message> remove_table_labels(SymbolRows& lines);

/// Finds out how the rows space their tiles, and packs them to one symbol each.
void pack_rows(TileRows& found);

/// From lines whose tiles are packed, doubled or separated, under any title or size header.
TileRows rows_of_lines(SymbolRows lines);

/// Decides what each symbol means: as a character grid, a Pacman layout or a 0/1 matrix.
ParsedMaze read_tile_rows(TileRows found, std::optional<char32_t> wall);

/// A drawing of `+--+` or `o---o`. Empty if the lines are no such thing.
std::optional<ParsedMaze> read_line_art(const SymbolRows& lines);

/// A drawing of `|_|_`. Empty if the lines are no such thing.
std::optional<ParsedMaze> read_underscore_art(const SymbolRows& lines);

/// The symbol in one field of a row, quoted or not. "1.0" is "1". Empty if it has several.
std::optional<char> symbol_in_field(std::string_view field);

/// '0' or '1': the digit that makes a border, or else as the corners suggest. `marked` is whether
/// the rows have a start or a goal.
char guess_wall_digit(const SymbolRows& rows, bool marked);

}  // namespace catmaze
