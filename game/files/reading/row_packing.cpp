// Finds out how a file spaces its tiles, and packs them to one symbol each.

#include "engine/core/text.hpp"
#include "game/files/reading/body_finder.hpp"

namespace catmaze {
namespace {

using engine::message;

bool any_row_has(const SymbolRows& rows, std::string_view symbols) {
    return std::ranges::any_of(rows, [symbols](const SymbolRow& row) {
        return row.symbols.find_first_of(symbols) != std::string::npos;
    });
}

std::size_t widest(const SymbolRows& rows) {
    std::size_t width = 0;
    for (const SymbolRow& row : rows) {
        width = std::max(width, row.symbols.size());
    }
    return width;
}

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

/// Blanks never stand for a tile in a matrix, so any run of them separates.
void pack_digits(SymbolRows& rows) {
    for (SymbolRow& row : rows) {
        std::string packed;
        for (const std::string_view word : engine::split_words(row.symbols)) {
            const std::optional<char> symbol = symbol_in_field(word);
            packed += symbol ? std::string(1, *symbol) : std::string(word);
        }
        row.symbols = packed;
    }
}

/// Makes one tile of each two characters, if `merge` can do that for every pair.
bool pack_pairs(SymbolRows& rows, auto merge) {
    std::vector<std::string> packed;
    for (const SymbolRow& row : rows) {
        packed.emplace_back();
        for (std::size_t index = 0; index < row.symbols.size(); index += 2) {
            // Past its end a string has '\0', which stands for a blank that was trimmed.
            const char second = row.symbols[index + 1];
            const std::optional<char> tile =
                merge(row.symbols[index], second == '\0' ? ' ' : second);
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

std::optional<char> spaced_tile(char first, char second) {
    return second == ' ' ? std::optional{first} : std::nullopt;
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

void pack(TileRows& found) {
    SymbolRows& rows = found.rows;
    for (const char separator : {';', ','}) {
        if (any_row_has(rows, {&separator, 1})) {
            pack_fields(rows, separator);
            return;
        }
    }

    remove_indent(rows);
    if (any_row_has(rows, "1") && !any_row_has(rows, wall_symbols)) {
        pack_digits(rows);
    } else if (any_row_has(rows, "\t")) {
        pack_fields(rows, '\t');
    } else if (widest(rows) >= 3 && pack_pairs(rows, spaced_tile)) {
        found.guesses.push_back(message("guess.spaced"));
    } else if (any_row_has(rows, {&symbol::square, 1}) && pack_wide_blanks(rows)) {
        found.guesses.push_back(message("guess.wide_blanks"));
    } else if (widest(rows) >= 4 && pack_pairs(rows, doubled_tile)) {
        found.guesses.push_back(message("guess.doubled"));
    }
}

/// The bottom wall of one maze, and then the top wall of the next.
bool parts_two_mazes(const SymbolRows& rows, SymbolRows::const_iterator empty) {
    const auto is_wall = [](const SymbolRow& row) {
        const char first = row.symbols.front();
        return first != ' ' &&
               std::ranges::count(row.symbols, first) + 1 >= std::ssize(row.symbols);
    };
    const auto next = std::find_if_not(empty, rows.end(), is_empty_row);
    return empty - rows.begin() >= 3 && rows.end() - next >= 3 && is_wall(empty[-1]) &&
           is_wall(*next);
}

/// An empty line is a row of floor where floor is blank, unless there is one between all the rows.
void settle_empty_rows(TileRows& found) {
    SymbolRows& rows = found.rows;
    const auto first_empty = std::ranges::find_if(rows, is_empty_row);
    const auto both_full = [](const SymbolRow& a, const SymbolRow& b) {
        return !is_empty_row(a) && !is_empty_row(b);
    };
    const bool spaced_out = std::ranges::adjacent_find(rows, both_full) == rows.end();
    const bool floor_is_blank = any_row_has(rows, " ") && !any_row_has(rows, "1");
    if (first_empty != rows.end() && !spaced_out && parts_two_mazes(rows, first_empty)) {
        throw engine::Error("error.two_mazes", first_empty->line);
    }
    if (first_empty != rows.end() && (spaced_out || !floor_is_blank)) {
        found.guesses.push_back(message("guess.empty_rows", first_empty->line));
        std::erase_if(rows, is_empty_row);
    }
}

void check_header(const Body::SizeHeader& header, const SymbolRows& rows) {
    const auto [one, other] = header.sides;
    check_tile_limit(one, other);
    const auto width = static_cast<std::int64_t>(widest(rows));
    const std::int64_t height = std::ssize(rows);
    if (!(one == width && other == height) && !(one == height && other == width)) {
        throw engine::Error("error.size_header", header.line, one, other, width, height);
    }
}

}  // namespace

TileRows rows_of_lines(SymbolRows lines) {
    Body body = find_body(std::move(lines));
    pack(body.found);
    settle_empty_rows(body.found);
    for (const SymbolRow& row : body.found.rows) {
        if (const auto bad = std::ranges::find_if_not(row.symbols, is_tile_symbol);
            bad != row.symbols.end()) {
            throw engine::Error("error.not_a_value", row.line, std::string(1, *bad));
        }
    }
    if (body.header) {
        check_header(*body.header, body.found.rows);
        body.found.guesses.push_back(message("guess.header", body.header->line));
    }
    return std::move(body.found);
}

}  // namespace catmaze
