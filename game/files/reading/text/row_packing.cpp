#include <numeric>

#include "engine/core/text/text.hpp"
#include "game/files/reading/text/text_readers.hpp"

namespace catmaze {
namespace {

using engine::message;

void pack_fields(SymbolRows& rows, char separator) {
    for (SymbolRow& row : rows) {
        std::string packed;
        for (const std::string_view field : engine::split(row.symbols, separator)) {
            const std::optional<char> symbol = symbol_in_field(field);
            if (!symbol) {
                throw engine::Error("error.not_a_value", row.line, engine::excerpt(field));
            }
            packed += *symbol;
        }
        row.symbols = packed.erase(packed.find_last_not_of(' ') + 1);
    }
    remove_indent(rows);
}

/// For rows in which blanks never stand for a tile, as in a matrix.
void pack_words(SymbolRows& rows) {
    for (SymbolRow& row : rows) {
        std::string packed;
        for (const std::string_view word : engine::split_words(row.symbols)) {
            const std::optional<char> symbol = symbol_in_field(word);
            packed += symbol ? std::string(1, *symbol) : std::string(word);
        }
        row.symbols = packed;
    }
}

/// A mark may fill only half of its tile.
std::optional<char> doubled_tile(char first, char second) {
    const auto is_mark = [](char symbol) {
        return is_start_symbol(symbol) || is_goal_symbol(symbol);
    };
    const auto is_floor = [](char symbol) {
        return symbol == ' ' || symbol == '.' || symbol == '-';
    };
    if (first == second || (is_mark(first) && is_floor(second))) {
        return first;
    }
    return is_floor(first) && is_mark(second) ? std::optional{second} : std::nullopt;
}

/// Makes one tile of each two characters, if every pair can be one.
bool pack_doubled(SymbolRows& rows) {
    std::vector<std::string> packed;
    for (const SymbolRow& row : rows) {
        packed.emplace_back();
        for (std::size_t index = 0; index < row.symbols.size(); index += 2) {
            // Past its end a string has '\0', which stands for a blank that was trimmed.
            const char second = row.symbols[index + 1];
            const std::optional<char> tile =
                doubled_tile(row.symbols[index], second == '\0' ? ' ' : second);
            if (!tile) {
                return false;
            }
            packed.back() += *tile;
        }
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].symbols = std::move(packed[index]);
    }
    return true;
}

/// The distance between tiles that all stand apart in columns, and otherwise 1.
std::size_t spacing_of(const SymbolRows& rows) {
    std::size_t pitch = 0;
    for (const SymbolRow& row : rows) {
        for (std::size_t x = 0; x < row.symbols.size() && pitch != 1; ++x) {
            pitch = row.symbols[x] != ' ' ? std::gcd(pitch, x) : pitch;
        }
    }
    return std::max<std::size_t>(pitch, 1);
}

/// A table's columns may differ in width. Then every tile must show, for no blank can be counted.
bool is_ragged_table(const SymbolRows& rows) {
    const std::size_t columns = engine::split_words(rows.front().symbols).size();
    return columns >= 3 && std::ranges::all_of(rows, [columns](const SymbolRow& row) {
               const auto words = engine::split_words(row.symbols);
               return words.size() == columns &&
                      std::ranges::max(words, {}, &std::string_view::size).size() == 1;
           });
}

bool pack_spaced(SymbolRows& rows) {
    const std::size_t pitch = spacing_of(rows);
    if (rows.size() > 1 && any_row_has(rows, ".-0O") && is_ragged_table(rows)) {
        pack_words(rows);
        return true;
    }
    // Two columns alone are no sign of spacing: they may be the sides of a room.
    if (pitch == 1 || (pitch > 2 && widest(rows) <= 2 * pitch)) {
        return false;
    }
    for (SymbolRow& row : rows) {
        std::string packed;
        for (std::size_t x = 0; x < row.symbols.size(); x += pitch) {
            packed += row.symbols[x];
        }
        row.symbols = std::move(packed);
    }
    return true;
}

/// On a Chinese console ■ is two columns wide, so its floor is two spaces.
bool pack_wide_blanks(SymbolRows& rows) {
    SymbolRows packed = rows;
    for (SymbolRow& row : packed) {
        std::string tiles;
        for (std::size_t index = 0; index < row.symbols.size(); ++index) {
            tiles += row.symbols[index];
            if (row.symbols[index] == ' ' && row.symbols[++index] != ' ') {
                return false;
            }
        }
        row.symbols = tiles;
    }
    const bool lines_up =
        widest(packed) < widest(rows) && widest(packed) == packed.front().symbols.size();
    if (lines_up) {
        rows = std::move(packed);
    }
    return lines_up;
}

}  // namespace

void pack_rows(TileRows& found) {
    SymbolRows& rows = found.rows;
    for (const char separator : {';', ','}) {
        if (any_row_has(rows, {&separator, 1})) {
            pack_fields(rows, separator);
            return;
        }
    }

    remove_indent(rows);
    if (any_row_has(rows, "1") && !any_row_has(rows, wall_symbols)) {
        pack_words(rows);
    } else if (any_row_has(rows, "\t")) {
        pack_fields(rows, '\t');
    } else if (widest(rows) >= 3 && pack_spaced(rows)) {
        found.guesses.push_back(message("guess.spaced"));
    } else if (any_row_has(rows, {&symbol::square, 1}) && pack_wide_blanks(rows)) {
        found.guesses.push_back(message("guess.wide_blanks"));
    } else if (widest(rows) >= 4 && pack_doubled(rows)) {
        found.guesses.push_back(message("guess.doubled"));
    }
}

}  // namespace catmaze
