#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "game/files/native/parsed_maze.hpp"

namespace catmaze {

/// The text readers work on one byte a character. These stand for the ones that are not ASCII.
namespace symbol {
inline constexpr char block = '\1';       // █
inline constexpr char square = '\2';      // ■
inline constexpr char named_wall = '\3';  // Whatever --wall names.
inline constexpr char other = '\4';
}  // namespace symbol

inline constexpr std::string_view wall_symbols = "#*X%@\1\2\3";

/// A line of a file.
struct SymbolRow {
    int line = 0;
    std::string symbols;          ///< In upper case, without trailing blanks.
    std::string_view original;    ///< For messages.
    std::size_t columns_cut = 0;  ///< Off its front, which a message must count too.
};

using SymbolRows = std::vector<SymbolRow>;

std::string to_symbols(std::string_view text, std::optional<char32_t> wall);
SymbolRows symbol_rows(std::string_view text, std::optional<char32_t> wall);

bool is_start_symbol(char symbol);
bool is_goal_symbol(char symbol);
bool is_tile_symbol(char symbol);

/// A blank, past the end of a row or outside the rows.
char symbol_at(const SymbolRows& rows, Point place);
bool any_row_has(const SymbolRows& rows, std::string_view symbols);
std::size_t widest(const SymbolRows& rows);

/// Removes the blanks that every row begins with.
void remove_indent(SymbolRows& rows);

/// Throws the error for a character that has no meaning. `column` counts from 0.
[[noreturn]] void refuse_symbol(const SymbolRow& row, std::size_t column);

/// Adds the place to the parsed's starts or goals, if the symbol is a mark.
void note_mark(ParsedMaze& parsed, char symbol, Point place, int line);

}  // namespace catmaze
