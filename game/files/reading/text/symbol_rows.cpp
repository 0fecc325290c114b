#include "game/files/reading/text/symbol_rows.hpp"

#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

/// For a box-drawing character.
char stroke_of(char32_t character) {
    if (std::u32string_view(U"─━═").find(character) != std::u32string_view::npos) {
        return '-';
    }
    return std::u32string_view(U"│┃║").find(character) != std::u32string_view::npos ? '|' : '+';
}

char symbol_of(char32_t character) {
    switch (character) {
        case U'█':
            return symbol::block;
        case U'■':
            return symbol::square;
        case U'□':
            return '.';
        case U'起':
            return 'S';
        case U'终':
            return 'E';
        case U'，':
            return ',';
        case U'\u00A0':  // A no-break space, from a web page.
        case U'\u3000':  // A full-width space.
            return ' ';
        default:
            break;
    }
    if (character >= U'─' && character <= U'╿') {
        return stroke_of(character);
    }
    if (character >= 'a' && character <= 'z') {
        return static_cast<char>(character - 'a' + 'A');
    }
    const bool plain = character == '\t' || (character >= ' ' && character <= '~');
    return plain ? static_cast<char>(character) : symbol::other;
}

/// NumPy saves 1 as "1.000000000000000000e+00". Blanks take the exponent's place, so that columns
/// are still counted right.
void drop_zero_exponents(std::string& symbols) {
    constexpr std::string_view exponent = "E+00";
    for (auto at = symbols.find(exponent); at != std::string::npos;
         at = symbols.find(exponent, at)) {
        symbols.replace(at, exponent.size(), exponent.size(), ' ');
    }
}

bool is_one_of(char symbol, std::string_view choices) {
    return std::ranges::find(choices, symbol) != choices.end();
}

}  // namespace

std::string to_symbols(std::string_view text, std::optional<char32_t> wall) {
    // A digit stays a digit, since a size header may have it too.
    const bool renames_wall = wall && *wall != U'0' && *wall != U'1';
    std::string symbols;
    symbols.reserve(text.size());
    while (!text.empty()) {
        const char32_t character = engine::take_character(text);
        symbols += renames_wall && character == *wall ? symbol::named_wall : symbol_of(character);
    }
    return symbols;
}

SymbolRows symbol_rows(std::string_view text, std::optional<char32_t> wall) {
    SymbolRows rows;
    for (const std::string_view line : engine::split_lines(text)) {
        std::string symbols = to_symbols(line, wall);
        drop_zero_exponents(symbols);
        symbols.erase(symbols.find_last_not_of(" \t") + 1);
        rows.push_back({static_cast<int>(rows.size()) + 1, std::move(symbols), line});
    }
    return rows;
}

bool is_start_symbol(char symbol) {
    return is_one_of(symbol, "SAP2");
}

bool is_goal_symbol(char symbol) {
    return is_one_of(symbol, "EGFB3");
}

bool is_tile_symbol(char symbol) {
    return is_one_of(symbol, wall_symbols) || is_one_of(symbol, " .-0O1~") ||
           is_start_symbol(symbol) || is_goal_symbol(symbol);
}

char symbol_at(const SymbolRows& rows, Point place) {
    const bool inside = place.y >= 0 && place.y < std::ssize(rows) && place.x >= 0 &&
                        place.x < std::ssize(rows[place.y].symbols);
    return inside ? rows[place.y].symbols[place.x] : ' ';
}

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

void remove_indent(SymbolRows& rows) {
    std::size_t indent = std::string::npos;
    for (const SymbolRow& row : rows) {
        indent = std::min(indent, row.symbols.find_first_not_of(" \t"));
    }
    for (SymbolRow& row : rows) {
        row.symbols.erase(0, indent);
    }
}

void refuse_symbol(const SymbolRow& row, std::size_t column) {
    column += row.columns_cut;
    std::string_view rest = row.original;
    for (std::size_t skipped = 0; skipped < column && !rest.empty(); ++skipped) {
        engine::take_character(rest);
    }
    throw engine::Error("error.not_a_tile", row.line, column + 1,
                        rest.empty() ? "?" : engine::first_character(rest));
}

void note_mark(ParsedMaze& parsed, char symbol, Point place, int line) {
    if (is_start_symbol(symbol)) {
        parsed.starts.push_back({place, line});
    } else if (is_goal_symbol(symbol)) {
        parsed.goals.push_back({place, line});
    }
}

}  // namespace catmaze
