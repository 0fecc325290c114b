#include "game/files/reading/guess/text/lines/wrappers.hpp"

#include "engine/core/text/text.hpp"
#include "game/files/reading/input/fields.hpp"

namespace catmaze {
namespace {

/// Leaves a line that no reader can mistake for tiles.
void make_prose(SymbolRow& row) {
    row.symbols.assign(weights::shortest_word, symbol::other);
}

void cut_from(SymbolRow& row, std::size_t column) {
    row.symbols.erase(column);
    row.blanks_after = 0;
    row.trim();
}

/// Tildes are also mud, so three of them are a fence only where no maze three wide lies between.
void remove_tilde_fences(SymbolRows& lines) {
    const auto is_fence = [](const SymbolRow& row) {
        const std::string_view text = engine::trim(row.symbols);
        return text.starts_with("~~~") && (text.size() == 3 || text.ends_with("TEXT"));
    };
    const auto opening = std::ranges::find_if(lines, is_fence);
    const auto closing =
        opening == lines.end() ? opening : std::find_if(opening + 1, lines.end(), is_fence);
    if (closing != lines.end() && widest({opening + 1, closing}) != closing->symbols.size()) {
        make_prose(*opening);
        make_prose(*closing);
    }
}

/// The first and the last row may share their lines with the quotes.
void remove_triple_quotes(SymbolRows& lines) {
    bool inside = false;
    for (SymbolRow& row : lines) {
        const std::size_t at = std::min(row.symbols.find(R"(""")"), row.symbols.find("'''"));
        if (at == std::string::npos) {
            continue;
        }
        if (inside) {
            cut_from(row, at);
        } else {
            row.cut_front(at + 3);
        }
        if (count_visible(row.symbols) == 0) {
            make_prose(row);
        }
        inside = !inside;
    }
}

/// Only a prefix that several lines have is one. A lone `>` may be an arrow at the entrance.
void remove_prefix(SymbolRows& lines, std::string_view prefix) {
    const auto has_prefix = [prefix](const SymbolRow& row) {
        return engine::trim(row.symbols).starts_with(prefix);
    };
    if (std::ranges::count_if(lines, has_prefix) < weights::smallest_side) {
        return;
    }
    for (SymbolRow& row : lines) {
        if (has_prefix(row)) {
            row.cut_front(row.symbols.find(prefix) + prefix.size());
        }
    }
}

/// As in `"#..#",` and `"#..#\n" +`. Inside brackets, the reader of arrays does this.
void remove_row_quotes(SymbolRow& row) {
    const std::size_t first = row.symbols.find_first_not_of(" \t");
    if (first == std::string::npos || !is_one_of(row.symbols[first], "\"'")) {
        return;
    }
    const std::size_t last = row.symbols.find(row.symbols[first], first + 1);
    if (last == std::string::npos ||
        row.symbols.find_first_not_of(",;+ \t", last + 1) != std::string::npos) {
        return;
    }
    const bool has_line_break = std::string_view(row.symbols).substr(0, last).ends_with("\\N");
    cut_from(row, has_line_break ? last - 2 : last);
    row.cut_front(first + 1);
    row.quoted = true;
}

std::size_t indent_of(Rows rows) {
    std::size_t indent = std::string::npos;
    for (const SymbolRow& row : rows) {
        indent = std::min(indent, row.symbols.find_first_not_of(" \t"));
    }
    return indent == std::string::npos ? 0 : indent;
}

}  // namespace

std::size_t remove_indent(SymbolRows& rows) {
    const std::size_t indent = indent_of(rows);
    for (SymbolRow& row : rows) {
        row.cut_front(indent);
    }
    return indent;
}

void restore_first_indent(SymbolRows& rows) {
    if (rows.size() < weights::smallest_side || indent_of(rows) > 0) {
        return;
    }
    const Rows others = Rows(rows).subspan(1);
    const std::size_t indent = indent_of(others);
    const std::string& last = rows.back().symbols;
    const bool last_is_a_wall = last.find(' ', indent) == std::string::npos;
    if (rows.front().symbols.size() + indent == widest(others) && (indent > 1 || last_is_a_wall)) {
        rows.front().symbols.insert(0, last, 0, indent);
    }
}

void remove_fences_and_quotes(SymbolRows& lines) {
    // This tells Excel the separator.
    if (!lines.empty() && lines.front().symbols.starts_with("SEP=")) {
        make_prose(lines.front());
    }
    remove_prefix(lines, ">");
    remove_prefix(lines, "//");
    remove_tilde_fences(lines);
    remove_triple_quotes(lines);
    std::ranges::for_each(lines, remove_row_quotes);
}

std::optional<char> symbol_in_field(std::string_view field) {
    field = unquoted(field, "\"'");
    if (field == "-1") {
        return '#';
    }
    const bool whole_decimal = field.size() >= 2 && field[0] >= '0' && field[0] <= '9' &&
                               field[1] == '.' &&
                               field.find_first_not_of('0', 2) == std::string_view::npos;
    if (field.size() > 1 && !whole_decimal) {
        return std::nullopt;
    }
    return field.empty() ? ' ' : field.front();
}

}  // namespace catmaze
