#pragma once

// What people put round the rows of a maze. Each function takes one kind away, if it is there.

#include "game/files/reading/text/lines/symbol_rows.hpp"

namespace catmaze {

/// Markdown's fences and `>`, a program's `//` and triple quotes, and quotes round each row.
void remove_fences_and_quotes(SymbolRows& lines);

/// Makes a table of Markdown, or one drawn in a terminal, into rows with commas.
bool remove_table_bars(SymbolRows& lines);

/// Returns a guess for the labels of the rows, and one for those of the columns.
std::vector<engine::Message> remove_table_labels(SymbolRows& lines);

/// The symbol in one field of a row, quoted or not. "1.0" is "1". Empty if it has several.
std::optional<char> symbol_in_field(std::string_view field);

}  // namespace catmaze
