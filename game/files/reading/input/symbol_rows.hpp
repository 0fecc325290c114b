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
    void cut_front(std::size_t count);
    std::size_t full_length() const { return symbols.size() + blanks_after; }
};

using SymbolRows = std::vector<SymbolRow>;
using Rows = std::span<const SymbolRow>;

SymbolRow symbol_row(std::string_view text, int line, std::optional<char32_t> wall);
SymbolRows symbol_rows(std::string_view text, std::optional<char32_t> wall);

constexpr bool is_one_of(char symbol, std::string_view choices) {
    return std::ranges::find(choices, symbol) != choices.end();
}

constexpr bool is_mark(char symbol) {
    return is_one_of(symbol, start_symbols) || is_one_of(symbol, goal_symbols);
}

/// Whether each byte is among some symbols. That is asked of every symbol in a file.
constexpr std::array<bool, 256> table_of(std::initializer_list<std::string_view> kinds) {
    std::array<bool, 256> table{};
    for (const std::string_view kind : kinds) {
        for (const char symbol : kind) {
            table[static_cast<unsigned char>(symbol)] = true;
        }
    }
    return table;
}

inline bool is_tile_symbol(char symbol) {
    static constexpr auto tiles =
        table_of({wall_symbols, floor_symbols, start_symbols, goal_symbols, "1~"});
    return tiles[static_cast<unsigned char>(symbol)];
}

constexpr bool is_letter(char symbol) {
    return (symbol >= 'A' && symbol <= 'Z') || symbol == symbol::other;
}

/// A letter that is no tile, and so is a sign of words.
inline bool is_stray_letter(char symbol) {
    return is_letter(symbol) && !is_tile_symbol(symbol);
}

/// The whole numbers of a line that has nothing else but punctuation, as in `(4, 3)` and `9x11`.
std::vector<int> numbers_in(std::string_view symbols);

/// How many of the text's symbols are among `choices`.
std::size_t count_of(std::string_view text, std::string_view choices);

/// How many symbols are neither blanks nor separators.
std::size_t count_visible(std::string_view text);

/// A blank, past the end of a row or outside the rows.
char symbol_at(Rows rows, Point place);
bool any_row_has(Rows rows, std::string_view symbols);
std::size_t widest(Rows rows);

/// The fault of a character that has no meaning. `column` counts from 0.
engine::Message stray_symbol(const SymbolRow& row, std::size_t column);

/// That of the first symbol in the rows that `belongs` rejects, if there is one.
std::optional<engine::Message> first_stray(Rows rows, auto belongs) {
    for (const SymbolRow& row : rows) {
        const auto stray = std::ranges::find_if_not(row.symbols, belongs);
        if (stray != row.symbols.end()) {
            return stray_symbol(row, static_cast<std::size_t>(stray - row.symbols.begin()));
        }
    }
    return std::nullopt;
}

/// Adds the place to the starts or the goals, if the symbol is a mark.
void note_mark(ParsedMaze& parsed, char symbol, Point place, int line);

}  // namespace catmaze
