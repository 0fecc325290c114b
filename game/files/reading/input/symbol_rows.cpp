#include "game/files/reading/input/symbol_rows.hpp"

#include <array>

#include "engine/core/text/text.hpp"
#include "game/files/reading/input/fields.hpp"

namespace catmaze {
namespace {

struct Lookalike {
    std::u32string_view characters;
    char symbol;
};

constexpr std::array lookalikes{
    Lookalike{U"█▓", symbol::block}, Lookalike{U"■⬛", symbol::square},
    Lookalike{U"□⬜░·", '.'},         Lookalike{U"起", 'S'},
    Lookalike{U"终", 'E'},           Lookalike{U"，", ','},
    Lookalike{U"\u00A0\u3000", ' '}, Lookalike{U"─━═", '-'},
    Lookalike{U"│┃║", '|'},
};

char symbol_of(char32_t character) {
    if (character >= 'a' && character <= 'z') {
        return static_cast<char>(character - 'a' + 'A');
    }
    if (character == '\t' || (character >= ' ' && character <= '~')) {
        return static_cast<char>(character);
    }
    for (const auto& [characters, symbol] : lookalikes) {
        if (characters.find(character) != std::u32string_view::npos) {
            return symbol;
        }
    }
    if (character >= U'０' && character <= U'９') {
        return static_cast<char>(character - U'０' + '0');
    }
    const bool is_box_corner = character >= U'─' && character <= U'╿';
    return is_box_corner ? '+' : symbol::other;
}

/// Programs spell 0 and 1 in longer ways, such as NumPy's "1.000e+00". Each short spelling is as
/// long as the one that it replaces, so that columns are still counted right.
void shorten_values(std::string& symbols) {
    replace_each(symbols, "E+00", "    ");
    replace_each(symbols, "TRUE", "1.00");
    replace_each(symbols, "FALSE", "0.000");
}

}  // namespace

void SymbolRow::trim() {
    const std::size_t kept = symbols.find_last_not_of(" \t") + 1;
    blanks_after += symbols.size() - kept;
    symbols.erase(kept);
}

void SymbolRow::cut_front(std::size_t count) {
    symbols.erase(0, count);
    columns_cut += count;
}

SymbolRow symbol_row(std::string_view text, int line, std::optional<char32_t> wall) {
    // A digit stays a digit, since a size header may have it too.
    const bool renames_wall = wall && *wall != U'0' && *wall != U'1';
    SymbolRow row{line, "", text};
    row.symbols.reserve(text.size());
    while (!text.empty()) {
        const char32_t character = engine::take_character(text);
        row.symbols +=
            renames_wall && character == *wall ? symbol::named_wall : symbol_of(character);
    }
    shorten_values(row.symbols);
    row.trim();
    return row;
}

SymbolRows symbol_rows(std::string_view text, std::optional<char32_t> wall) {
    SymbolRows rows;
    for (const std::string_view line : engine::split_lines(text)) {
        rows.push_back(symbol_row(line, static_cast<int>(rows.size()) + 1, wall));
    }
    return rows;
}

std::vector<int> numbers_in(std::string_view symbols) {
    constexpr std::size_t longest_line = 80;
    constexpr std::size_t most_digits = 5;
    if (symbols.size() > longest_line) {
        return {};
    }
    std::vector<int> numbers;
    for (const std::string_view word : words_between(symbols, ",;\"()X")) {
        const std::optional<unsigned> number = engine::parse_number<unsigned>(word);
        if (!number || word.size() > most_digits || (word.size() > 1 && word.front() == '0')) {
            return {};
        }
        numbers.push_back(static_cast<int>(*number));
    }
    return numbers;
}

std::size_t count_of(std::string_view text, std::string_view choices) {
    const std::array<bool, 256> wanted = table_of({choices});
    return static_cast<std::size_t>(
        std::ranges::count_if(text, [&wanted](unsigned char symbol) { return wanted[symbol]; }));
}

std::size_t count_visible(std::string_view text) {
    return text.size() - count_of(text, separators);
}

char symbol_at(Rows rows, Point place) {
    const bool inside = place.y >= 0 && place.y < std::ssize(rows) && place.x >= 0 &&
                        place.x < std::ssize(rows[place.y].symbols);
    return inside ? rows[place.y].symbols[place.x] : ' ';
}

bool any_row_has(Rows rows, std::string_view symbols) {
    return std::ranges::any_of(
        rows, [symbols](const SymbolRow& row) { return count_of(row.symbols, symbols) > 0; });
}

std::size_t widest(Rows rows) {
    std::size_t width = 0;
    for (const SymbolRow& row : rows) {
        width = std::max(width, row.symbols.size());
    }
    return width;
}

engine::Message stray_symbol(const SymbolRow& row, std::size_t column) {
    column += row.columns_cut;
    std::string_view rest = row.original;
    for (std::size_t skipped = 0; skipped < column && !rest.empty(); ++skipped) {
        engine::take_character(rest);
    }
    if (rest.empty()) {
        return engine::message("error.not_a_tile", row.line, column + 1, "?");
    }
    const std::string_view character = engine::first_character(rest);
    if (engine::take_character(rest) == engine::replacement_character) {
        return engine::message("error.name_encoding",
                               engine::message("error.not_decoded", row.line, column + 1));
    }
    return engine::message("error.not_a_tile", row.line, column + 1, character);
}

void note_mark(ParsedMaze& parsed, char symbol, Point place, int line) {
    if (is_one_of(symbol, start_symbols)) {
        parsed.starts.push_back({place, line});
    } else if (is_one_of(symbol, goal_symbols)) {
        parsed.goals.push_back({place, line});
    }
}

}  // namespace catmaze
