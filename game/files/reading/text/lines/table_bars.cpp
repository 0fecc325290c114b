#include "engine/core/text/text.hpp"
#include "game/files/reading/text/lines/wrappers.hpp"

namespace catmaze {
namespace {

bool is_barred(const SymbolRow& row) {
    return std::ranges::count(row.symbols, '|') >= 2;
}

/// As in `|---|:-:|`, `+===+===+` and ` _ _ _`. A single dash between bars is a floor.
bool is_table_rule(const SymbolRow& row) {
    const std::string& text = row.symbols;
    const bool has_stroke = std::ranges::any_of(
        std::array{"--", "==", ":-", "-:"},
        [&text](const char* stroke) { return text.find(stroke) != std::string::npos; });
    return (has_stroke && text.find_first_not_of("|+-=: \t") == std::string::npos) ||
           (!text.empty() && text.find_first_not_of("_ \t") == std::string::npos);
}

/// Line art has bars too, but no wall between them. A star there is a route.
bool has_wall_between_bars(const SymbolRow& row) {
    if (!is_barred(row)) {
        return false;
    }
    const std::size_t first = row.symbols.find('|');
    const std::string_view cells =
        std::string_view(row.symbols).substr(first, row.symbols.rfind('|') - first);
    return std::ranges::any_of(engine::split(cells, '|'), [](std::string_view cell) {
        const char symbol = symbol_in_field(cell).value_or(' ');
        return symbol == '1' || (symbol != '*' && is_one_of(symbol, wall_symbols));
    });
}

/// Markdown's rule may be as short as `| - | - |`, which shows only by having the only dashes.
void remove_short_rule(SymbolRows& lines) {
    const auto has_dash = [](const SymbolRow& row) {
        return is_barred(row) && row.symbols.find('-') != std::string::npos;
    };
    const auto first = std::ranges::find_if(lines, is_barred);
    if (lines.end() - first > 2 && has_dash(first[1]) &&
        first[1].symbols.find_first_not_of("|- \t") == std::string::npos &&
        std::ranges::count_if(lines, has_dash) == 1) {
        lines.erase(first + 1);
    }
}

}  // namespace

bool remove_table_bars(SymbolRows& lines) {
    if (std::ranges::none_of(lines, has_wall_between_bars)) {
        return false;
    }
    if (std::erase_if(lines, is_table_rule) == 0) {
        remove_short_rule(lines);
    }

    const bool has_outer_bars = std::ranges::all_of(lines, [](const SymbolRow& row) {
        return !is_barred(row) || engine::trim(row.symbols).starts_with('|');
    });
    for (SymbolRow& row : lines) {
        if (is_barred(row) && has_outer_bars) {
            row.symbols[row.symbols.find('|')] = ' ';
            row.symbols.back() = row.symbols.back() == '|' ? ' ' : row.symbols.back();
        }
        std::ranges::replace(row.symbols, '|', ',');
    }
    return true;
}

}  // namespace catmaze
