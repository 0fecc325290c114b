#pragma once

#include <algorithm>
#include <array>
#include <optional>
#include <span>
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
inline constexpr std::string_view floor_symbols = " .-_0O";
inline constexpr std::string_view start_symbols = "SAP2";
inline constexpr std::string_view goal_symbols = "EGFB3";

/// What may stand between tiles, and is no tile itself.
inline constexpr std::string_view separators = " \t,;\"'";

/// A line of a file.
struct SymbolRow {
    int line = 0;
    std::string symbols;           ///< In upper case, without trailing blanks.
    std::string_view original;     ///< For messages.
    std::size_t columns_cut = 0;   ///< Off its front, which a message must count too.
    std::size_t blanks_after = 0;  ///< The trailing blanks, which may be floor.
    bool quoted = false;           ///< If so, its leading blanks are no indent.

    /// Moves any trailing blanks from `symbols` to `blanks_after`.
    void trim();
    std::size_t full_length() const { return symbols.size() + blanks_after; }
};

using SymbolRows = std::vector<SymbolRow>;
using Rows = std::span<const SymbolRow>;

SymbolRows symbol_rows(std::string_view text, std::optional<char32_t> wall);

constexpr bool is_one_of(char symbol, std::string_view choices) {
    return std::ranges::find(choices, symbol) != choices.end();
}

constexpr bool is_mark(char symbol) {
    return is_one_of(symbol, start_symbols) || is_one_of(symbol, goal_symbols);
}

/// This is asked of every symbol in a file, so the answers are worked out beforehand.
inline bool is_tile_symbol(char symbol) {
    static constexpr auto answers = [] {
        std::array<bool, 256> table{};
        for (const std::string_view kind :
             {wall_symbols, floor_symbols, start_symbols, goal_symbols, {"1~"}}) {
            for (const char tile : kind) {
                table[static_cast<unsigned char>(tile)] = true;
            }
        }
        return table;
    }();
    return answers[static_cast<unsigned char>(symbol)];
}

/// How many of the text's symbols are among `choices`.
std::size_t count_of(std::string_view text, std::string_view choices);

/// How many symbols are neither blanks nor separators.
std::size_t count_visible(std::string_view text);

/// A blank, past the end of a row or outside the rows.
char symbol_at(Rows rows, Point place);
bool any_row_has(Rows rows, std::string_view symbols);
std::size_t widest(Rows rows);

/// Removes the blanks that every row begins with, and returns how many they were.
std::size_t remove_indent(SymbolRows& rows);

/// Copying from an editor often starts at the first symbol, and so loses the first row's indent.
/// This gives it back if that lines the row up with the others.
void restore_first_indent(SymbolRows& rows);

/// The fault of a character that has no meaning. `column` counts from 0.
engine::Message stray_symbol(const SymbolRow& row, std::size_t column);

/// Adds the place to the starts or the goals, if the symbol is a mark.
void note_mark(ParsedMaze& parsed, char symbol, Point place, int line);

}  // namespace catmaze
