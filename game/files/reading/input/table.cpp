#include "game/files/reading/input/table.hpp"

#include <algorithm>
#include <array>
#include <limits>

#include "engine/core/text/text.hpp"
#include "game/files/reading/input/fields.hpp"
#include "game/files/reading/input/punctuated_rows.hpp"

namespace catmaze {
namespace {

/// Only what parts fields is made plain, so that a name stays as it was typed.
std::string with_plain_separators(std::string_view line) {
    constexpr std::u32string_view wide = U"，、；\u3000\u00A0";
    constexpr std::string_view narrow = ",,;  ";
    std::string plain;
    bool is_quoted = false;
    while (!line.empty()) {
        const std::string_view bytes = engine::first_character(line);
        const std::size_t index = wide.find(engine::take_character(line));
        is_quoted = is_quoted != (bytes == "\"");
        plain += is_quoted || index == std::u32string_view::npos ? bytes : narrow.substr(index, 1);
    }
    return std::string(engine::trim(plain));
}

/// Takes any mark of a remark off the line.
TableRow::Kind take_row_kind(std::string& line) {
    for (const std::string_view mark : {"# ", "#\t", "//", "% ", "```"}) {
        if (line.starts_with(mark)) {
            line.erase(0, mark.size());
            return TableRow::Kind::Remark;
        }
    }
    line.erase(std::min({line.find(" # "), line.find("\t# "), line.find(" // "), line.size()}));
    return line.starts_with('#') ? TableRow::Kind::Hashed : TableRow::Kind::Plain;
}

constexpr std::string_view table_separators = ";\t,| ";

/// The index of the separator that one line seems to use, if it shows any.
std::size_t separator_used_by(std::string_view line) {
    line = quantity_in(line).number;
    const Fields words = words_between(line, "");
    const bool ends_in_figure = words.size() > 1 && is_figure(words.back());
    // The comma of `A B 4,5` is a decimal one.
    if (ends_in_figure && words.size() > 2 && std::ranges::count(words.back(), ',') == 1) {
        line.remove_suffix(words.back().size());
    }
    return std::ranges::find_if(table_separators,
                                [&](char separator) {
                                    return separator == ' '
                                               ? ends_in_figure
                                               : std::ranges::count(line, separator) > 0;
                                }) -
           table_separators.begin();
}

char commonest_separator(const std::vector<std::string>& lines, const TableRows& rows) {
    std::array<int, table_separators.size() + 1> votes{};
    for (std::size_t index = 0; index < lines.size(); ++index) {
        votes.at(separator_used_by(lines[index])) +=
            rows[index].kind == TableRow::Kind::Plain ? 1 : 0;
    }
    votes.back() = 0;
    const auto commonest = std::ranges::max_element(votes) - votes.begin();
    return votes.at(commonest) == 0 ? ' ' : table_separators[commonest];
}

std::vector<std::string> cells_between(std::string line, char separator) {
    if (separator == ' ') {
        std::ranges::replace(line, '\t', ' ');
    }
    const bool quotes_pair = std::ranges::count(line, '"') % 2 == 0;
    std::vector<std::string> cells;
    for (const std::string_view field : split_fields(
             line, separator, quotes_pair ? Quotes::HideSeparators : Quotes::HideNothing)) {
        if (separator != ' ' || !field.empty()) {
            cells.push_back(cell_text(field));
        }
    }
    while (!cells.empty() && cells.back().empty()) {
        cells.pop_back();
    }
    return cells;
}

/// A blank parts `12 km` where it parts all fields. In `a 5 m 3`, m is a place.
void join_units(std::vector<std::string>& cells) {
    for (std::size_t at = 1; at < cells.size(); ++at) {
        const bool has_own_cost = at + 1 < cells.size() && is_figure(cells[at + 1]);
        if (is_unit(cells[at]) && is_figure(cells[at - 1]) && !has_own_cost && at > 1) {
            cells[at - 1] += ' ' + cells[at];
            cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(at));
        }
    }
}

/// A table may start in any column of a spreadsheet, and one in Markdown starts with a bar.
void drop_empty_columns(TableRows& rows) {
    std::ptrdiff_t margin = std::numeric_limits<std::ptrdiff_t>::max();
    const auto first_filled = [](const TableRow& row) {
        return std::ranges::find_if_not(row.fields, &std::string::empty) - row.fields.begin();
    };
    for (const TableRow& row : rows) {
        margin = row.fields.size() > 1 && row.kind != TableRow::Kind::Remark
                     ? std::min(margin, first_filled(row))
                     : margin;
    }
    for (TableRow& row : rows) {
        row.fields.erase(row.fields.begin(),
                         row.fields.begin() + std::min(margin, first_filled(row)));
    }
}

}  // namespace

TableRows table_in(std::string_view text, NamesInARow names) {
    std::vector<std::string> lines;
    TableRows rows;
    int number = 0;
    for (const std::string_view typed : engine::split_lines(text)) {
        ++number;
        std::string line = with_plain_separators(typed);
        const bool is_rule =
            line.find_first_not_of("|-: ") == std::string::npos && line.starts_with('|');
        if (!line.empty() && !is_rule) {
            rows.push_back({.line = number, .kind = take_row_kind(line)});
            // A tab before the first field may stand for an empty one.
            lines.push_back(typed.starts_with('\t') ? '\t' + line : line);
        }
    }

    const char separator = commonest_separator(lines, rows);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        rows[index].fields = cells_between(lines[index], separator);
    }
    split_at_marks(rows, lines, separator, names);
    for (TableRow& row : rows) {
        join_units(row.fields);
    }
    std::erase_if(rows, [](const TableRow& row) { return row.fields.empty(); });
    drop_empty_columns(rows);
    return rows;
}

bool is_row_of_tiles(const TableRow& row) {
    std::string symbols;
    for (const std::string& field : row.fields) {
        // The pieces of a level are letters, but they lie among walls.
        const bool is_drawn = !is_figure(field) && (!is_lettered(field) || field.ends_with('#'));
        if (!could_be_tiles(field) && !is_drawn) {
            return false;
        }
        symbols += field;
    }
    const std::string_view rest =
        std::string_view(symbols).substr(symbols.starts_with('#') ? 1 : 0);
    return row.fields.size() > 1 ||
           (!rest.empty() &&
            rest.find_first_not_of(engine::first_character(rest)) != std::string_view::npos);
}

}  // namespace catmaze
