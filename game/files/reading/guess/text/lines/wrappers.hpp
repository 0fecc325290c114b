#pragma once

// What people put round the rows of a maze. Each function takes one kind away, if it is there.

#include "game/files/reading/guess/text/lines/page.hpp"

namespace catmaze {

/// Markdown's fences and `>`, a program's `//` and triple quotes, and quotes round each row.
void remove_fences_and_quotes(SymbolRows& lines);

/// Makes a table of Markdown, or one drawn in a terminal, into rows with commas, and takes away the
/// labels of rows and columns. Returns a guess for each thing that it has done.
std::vector<engine::Message> remove_table_frame(SymbolRows& lines);

/// The text as it would be with a Python, C or JSON array written out as plain rows.
struct UnwrappedArray {
    SymbolRows lines;
    Body body;
    std::optional<engine::Message> fault;
};

/// For the largest array of rows in the lines, if there is one.
std::optional<UnwrappedArray> unwrap_array(Rows lines);

/// Removes the blanks that every row begins with, and returns how many they were.
std::size_t remove_indent(SymbolRows& rows);

/// Copying from an editor often starts at the first symbol, and so loses the first row's indent.
/// This gives it back if that lines the row up with the others.
void restore_first_indent(SymbolRows& rows);

/// The symbol in one field of a row, quoted or not. "1.0" is "1". Empty if it has several.
std::optional<char> symbol_in_field(std::string_view field);

}  // namespace catmaze
