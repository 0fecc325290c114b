#include "game/files/reading/guess/text/tiles/row_packing.hpp"

#include <numeric>
#include <set>

#include "engine/core/text/text.hpp"
#include "game/files/reading/guess/text/lines/wrappers.hpp"
#include "game/files/reading/guess/text/tiles/alphabet.hpp"
#include "game/files/reading/guess/weights.hpp"
#include "game/files/reading/input/fields.hpp"

namespace catmaze {
namespace {

using engine::message;

char field_symbol(std::string_view field, const SymbolRow& row, TileRows& found) {
    const std::optional<char> symbol = symbol_in_field(field);
    found.unread += symbol ? 0 : count_visible(field);
    if (!symbol && !found.fault) {
        found.fault = message("error.not_a_value", row.line, engine::excerpt(field));
    }
    return symbol.value_or(symbol::other);
}

void pack_fields(Rows lines, char separator, TileRows& found) {
    for (const SymbolRow& line : lines) {
        SymbolRow row{line.line, "", line.original, line.columns_cut};
        if (!line.symbols.empty()) {
            for (const std::string_view field :
                 split_fields(line.symbols, separator, Quotes::HideNothing)) {
                row.symbols += field_symbol(field, line, found);
            }
        }
        // Trailing tabs were trimmed with the blanks.
        const std::string_view tail =
            line.original.substr(line.original.find_last_not_of(" \t") + 1);
        row.blanks_after = separator == '\t' ? count_of(tail, "\t") : 0;
        row.quoted = line.quoted;
        row.trim();
        row.symbols.shrink_to_fit();
        found.rows.push_back(std::move(row));
    }
    found.separator = separator;
}

/// For rows in which blanks never stand for a tile, as in a matrix.
void pack_words(TileRows& found) {
    for (SymbolRow& row : found.rows) {
        std::string packed;
        for (const std::string_view word : engine::split_words(row.symbols)) {
            if (word.size() > 1 && count_of(word, ".-\"'") == 0) {
                packed += word;
            } else {
                packed += field_symbol(word, row, found);
            }
        }
        row.symbols = packed;
    }
}

/// Two matrices side by side have a gutter, which is wider than any other gap, in every row.
bool has_gutter(Rows rows) {
    std::optional<std::size_t> gutter;
    for (const SymbolRow& row : rows) {
        const std::string_view text = engine::trim(row.symbols);
        const std::size_t at = std::min(text.find("  "), text.find(" \t"));
        const std::size_t after = text.find_first_not_of(" \t", at);
        if (at == std::string_view::npos || at < weights::smallest_side ||
            at != gutter.value_or(at) || after + weights::smallest_side > text.size() ||
            text.find("  ", after) != std::string::npos) {
            return false;
        }
        gutter = at;
    }
    return true;
}

/// Whether the tiles are so few that they may fall on every second or third column by chance.
bool may_line_up_by_chance(Rows rows, std::size_t spacing) {
    if (!is_open_field(rows, spacing)) {
        return false;
    }
    std::set<std::size_t> columns;
    for (const SymbolRow& row : rows) {
        for (std::size_t x = 1; x < row.symbols.size(); ++x) {
            if (row.symbols[x] != row.symbols[x - 1] && row.symbols[x] != ' ') {
                columns.insert(x);
            }
        }
    }
    return columns.size() < weights::telltale_lines;
}

/// A mark may fill only half of its tile.
std::optional<char> doubled_tile(char first, char second) {
    const auto is_floor = [](char symbol) { return is_one_of(symbol, " .-_"); };
    if (first == second || (is_mark(first) && is_floor(second))) {
        return first;
    }
    return is_floor(first) && is_mark(second) ? std::optional{second} : std::nullopt;
}

/// Makes one tile of each two characters, if every pair can be one.
bool pack_doubled(SymbolRows& rows) {
    std::vector<std::string> packed;
    bool has_doubled_mark = false;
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
            has_doubled_mark |= is_mark(second) && second == row.symbols[index];
        }
    }
    if (!has_doubled_mark && may_line_up_by_chance(rows, 1)) {
        return false;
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
    return columns >= weights::smallest_side &&
           std::ranges::all_of(rows, [columns](const SymbolRow& row) {
               const auto words = engine::split_words(row.symbols);
               return words.size() == columns &&
                      std::ranges::max(words, {}, &std::string_view::size).size() == 1;
           });
}

bool pack_spaced(TileRows& found) {
    SymbolRows& rows = found.rows;
    const std::size_t pitch = spacing_of(rows);
    if (rows.size() > 1 && any_row_has(rows, ".-0O") && is_ragged_table(rows)) {
        pack_words(found);
        return true;
    }
    // Two columns alone are no sign of spacing: they may be the sides of a room.
    if (pitch == 1 || (pitch > 2 && widest(rows) <= 2 * pitch)) {
        return false;
    }
    const Alphabet alphabet(rows);
    const bool shows_its_floor = alphabet.used(floor_symbols).size() > 1 ||
                                 std::ranges::any_of(alphabet.all_marks(), [&alphabet](char mark) {
                                     return alphabet.count(mark) >= weights::many_marks;
                                 });
    if (!shows_its_floor && may_line_up_by_chance(rows, pitch)) {
        if (pitch <= weights::widest_spacing) {
            found.fault = message("error.blanks_unclear", rows.front().line, rows.back().line);
        }
        return false;
    }
    for (SymbolRow& row : rows) {
        std::string packed;
        for (std::size_t x = 0; x < row.symbols.size(); x += pitch) {
            packed += row.symbols[x];
        }
        row.symbols = std::move(packed);
    }
    found.pitch = pitch;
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

bool is_matrix(Rows rows) {
    return any_row_has(rows, "1") && any_row_has(rows, "0") && !any_row_has(rows, wall_symbols);
}

/// What parts the fields of most rows, if anything does.
std::optional<char> separator_of(Rows rows) {
    for (const char separator : {';', ',', '\t'}) {
        std::ptrdiff_t lead = 0;
        for (const SymbolRow& row : rows) {
            // A row with a single tile in it shows nothing, since its blanks may have been trimmed.
            if (const std::string_view text = engine::trim(row.symbols); text.size() > 1) {
                lead += is_one_of(separator, text) ? 1 : -1;
            }
        }
        if (lead > 0 && (separator != '\t' || !is_matrix(rows))) {
            return separator;
        }
    }
    return std::nullopt;
}

/// For rows that have no separators.
void pack_by_columns(TileRows& found) {
    SymbolRows& rows = found.rows;
    restore_first_indent(rows);
    found.indent = remove_indent(rows);
    if (is_matrix(rows)) {
        if (rows.size() > 1 && has_gutter(rows)) {
            found.fault = message("error.side_by_side", rows.front().line);
        }
        pack_words(found);
    } else if (widest(rows) >= weights::smallest_side && pack_spaced(found)) {
        found.guesses.push_back(message("guess.spaced"));
    } else if (any_row_has(rows, {&symbol::square, 1}) && pack_wide_blanks(rows)) {
        found.guesses.push_back(message("guess.wide_blanks"));
    } else if (widest(rows) >= weights::narrowest_doubled && pack_doubled(rows)) {
        found.guesses.push_back(message("guess.doubled"));
        found.pitch = 2;
    }
}

}  // namespace

TileRows pack_rows(Rows lines) {
    TileRows found;
    if (const std::optional<char> separator = separator_of(lines)) {
        pack_fields(lines, *separator, found);
        found.indent = remove_indent(found.rows);
    } else {
        found.rows.assign(lines.begin(), lines.end());
        pack_by_columns(found);
    }

    if (!found.fault) {
        found.fault = first_stray(found.rows, [](char symbol) {
            return symbol == ' ' || !is_one_of(symbol, separators);
        });
    }
    return found;
}

}  // namespace catmaze
