#include "game/files/reading/input/table.hpp"

#include <algorithm>
#include <array>
#include <cctype>
#include <limits>

#include "engine/core/text/text.hpp"
#include "game/files/reading/input/decoded_text.hpp"
#include "game/files/reading/input/fields.hpp"
#include "game/maze/roads/road_map.hpp"

namespace catmaze {
namespace {

void replace_each(std::string& text, std::string_view old_text, std::string_view new_text) {
    std::string result;
    std::size_t begin = 0;
    for (auto at = text.find(old_text); at != std::string::npos; at = text.find(old_text, begin)) {
        result.append(text, begin, at - begin).append(new_text);
        begin = at + old_text.size();
    }
    text = result.append(text, begin);
}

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

std::string cell_text(std::string_view field) {
    field = engine::trim(field);
    std::string text(unquoted(field, "\"'"));
    if (field.starts_with('"')) {
        replace_each(text, "\"\"", "\"");
    } else if (field.starts_with("“") && field.ends_with("”")) {
        text = field.substr(3, field.size() - 6);
    }
    const std::string plain = with_plain_punctuation(text);
    return is_figure(plain) ? plain : text;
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

constexpr std::array<std::string_view, 8> road_arrows{"<->", "-->",  "->",  "→",
                                                      "↔",   " -- ", " - ", "–"};

/// As `A -> B: 4`, `A: B 4, C 2` and `road(a, b, 4).` are.
bool is_punctuated(std::string_view line, char separator) {
    const Fields fields = split_fields(line, separator, Quotes::HideSeparators);
    const std::string_view start = separator == ' ' ? line : fields.front();
    const auto has = [start](std::string_view mark) {
        return start.find(mark) != std::string_view::npos;
    };
    const bool has_form_of_road =
        separator != ' ' && fields.size() == 3 && is_figure(engine::trim(fields[2]));
    // `A: B,4 C,2` has that form too, but its middle field begins with a cost.
    const bool has_two_costs = has_form_of_road && has(":") &&
                               is_figure(fields[1].substr(0, fields[1].find_first_of(" \t")));
    const bool is_plain_road = has_form_of_road && !has("->") && !has_two_costs;
    return !is_plain_road && !line.starts_with('"') &&
           (has(": ") || has(":\t") || has("=") || start.ends_with(':') ||
            (has(":") && fields.size() == 1) || (has("(") && !has(")")) ||
            std::ranges::any_of(road_arrows, has));
}

std::vector<std::string> cells_between_marks(std::string line) {
    if (line.ends_with(").") && line.find('(') != std::string::npos) {
        line = line.substr(line.find('('));
        line.pop_back();
    }
    for (const std::string_view arrow : road_arrows) {
        replace_each(line, arrow, ":");
    }
    const bool has_commas = std::ranges::count(line, ',') > 0;
    std::ranges::replace_if(
        line,
        [](char symbol) { return std::ranges::count(std::string_view(":;=()[]{}"), symbol) > 0; },
        ',');

    std::vector<std::string> cells;
    for (const std::string_view part : engine::split(line, ',')) {
        // Blanks part the names only in a bare list, such as `A: B C`.
        const Fields words = words_between(part, "");
        const bool names_have_blanks =
            has_commas || cells.empty() || line.find_first_of("0123456789") != std::string::npos;
        bool continues = false;
        for (const std::string_view word : words) {
            const bool is_name = !is_figure(word);
            if (continues && is_name) {
                cells.back().append(" ").append(word);
            } else {
                cells.emplace_back(word);
            }
            continues = is_name && names_have_blanks;
        }
    }
    std::ranges::transform(cells, cells.begin(), cell_text);
    return cells;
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

TableRows table_in(std::string_view text) {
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
    const auto is_marked = [separator](std::string_view line) {
        return is_punctuated(line, separator);
    };
    const bool has_marks = 2 * std::ranges::count_if(lines, is_marked) >
                           std::ranges::count(rows, TableRow::Kind::Plain, &TableRow::kind);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::string& line = lines[index];
        TableRow& row = rows[index];
        row.fields = has_marks && is_marked(line) ? cells_between_marks(line)
                                                  : cells_between(line, separator);
        if (has_marks && row.kind == TableRow::Kind::Plain && !row.fields.empty() &&
            line.starts_with(row.fields.front() + ':')) {
            row.kind = TableRow::Kind::List;
        }
    }
    std::erase_if(rows, [](const TableRow& row) { return row.fields.empty(); });
    drop_empty_columns(rows);
    return rows;
}

bool is_figure(std::string_view field) {
    const std::size_t digit = field.find_first_of("0123456789");
    const bool has_only_digits =
        field.find_first_not_of("0123456789+-.,eE") == std::string_view::npos;
    return (has_only_digits && digit < field.find_first_of("eE")) || spells_infinity(field);
}

bool is_only_digits(std::string_view field) {
    return !field.empty() && field.find_first_not_of("0123456789") == std::string_view::npos;
}

bool is_lettered(std::string_view field) {
    // Past the arrows and the blocks that mazes are drawn with.
    constexpr char32_t first_symbol = 0x2000;
    constexpr char32_t last_symbol = 0x2BFF;
    for (std::string_view rest = field; !rest.empty();) {
        const char32_t code = engine::take_character(rest);
        if (code < 0x80 ? std::isalpha(static_cast<int>(code)) != 0
                        : code < first_symbol || code > last_symbol) {
            return !is_figure(field);
        }
    }
    return false;
}

}  // namespace catmaze
