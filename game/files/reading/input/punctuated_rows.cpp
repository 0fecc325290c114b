#include "game/files/reading/input/punctuated_rows.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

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
    // Neither Prolog's `road(a, b, 4).` nor `h(A) = 9` begins with a place.
    const std::size_t bracket = line.find('(');
    if (bracket != std::string::npos && line.ends_with(").")) {
        line = line.substr(bracket, line.size() - bracket - 1);
    } else if (line.starts_with("h(") && line.find(')') < line.find_first_of(",:=")) {
        line.erase(0, 1);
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

/// Where blanks part the names, a name can hold a dash, but no other mark.
bool could_be_in_a_name(std::string line, char separator) {
    replace_each(line, " – ", " - ");
    replace_each(line, "–", "");
    return separator != ' ' || !is_punctuated(line, ' ');
}

/// Not `Mill 4`, which is a neighbour and its cost.
bool is_bare_name(const std::string& field) {
    return is_lettered(field) && std::ranges::none_of(words_between(field, ""), is_figure);
}

/// The cells between the marks of a row, by its index.
using MarkedRows = std::map<std::size_t, std::vector<std::string>>;

/// How many rows have each field, in either way of splitting them.
std::map<std::string, int> count_rows_by_field(const TableRows& rows, const MarkedRows& marked) {
    std::map<std::string, int> rows_with;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        std::set<std::string> fields(rows[index].fields.begin(), rows[index].fields.end());
        if (marked.contains(index)) {
            fields.insert(marked.at(index).begin(), marked.at(index).end());
        }
        for (const std::string& field : fields) {
            rows_with[field] += 1;
        }
    }
    return rows_with;
}

}  // namespace

void split_at_marks(TableRows& rows, const std::vector<std::string>& lines, char separator,
                    NamesInARow names) {
    MarkedRows marked;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        if (is_punctuated(lines[index], separator)) {
            marked[index] = cells_between_marks(lines[index]);
        }
    }
    if (marked.empty()) {
        return;
    }

    // A place is named on several rows, and a word of a title is not.
    std::map<std::string, int> rows_with = count_rows_by_field(rows, marked);
    const auto is_place = [&rows_with](const std::string& field) {
        return is_bare_name(field) && rows_with[field] > 1;
    };

    bool has_plain_roads = false;
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const std::vector<std::string>& fields = rows[index].fields;
        // One name and up to two numbers are only a place, with its h or its position.
        const bool gives_roads =
            std::ranges::count_if(fields, is_bare_name) > 1 || fields.size() > 3;
        has_plain_roads |= rows[index].kind == TableRow::Kind::Plain && !marked.contains(index) &&
                           gives_roads && std::ranges::any_of(fields, is_place);
    }

    for (auto& [index, cells] : marked) {
        TableRow& row = rows[index];
        const bool may_be_name =
            (has_plain_roads && std::ranges::any_of(row.fields, is_place)) ||
            (names == NamesInARow::One && std::ranges::count_if(cells, is_lettered) > 1);
        const bool is_title = cells.empty() || (rows_with[cells.front()] == 1 &&
                                                std::ranges::none_of(cells, is_place) &&
                                                std::ranges::none_of(cells, is_figure));
        if (is_title || (may_be_name && could_be_in_a_name(lines[index], separator))) {
            continue;
        }
        row.fields = std::move(cells);
        if (row.kind == TableRow::Kind::Plain && lines[index].starts_with(row.fields[0] + ':')) {
            row.kind = TableRow::Kind::List;
        }
    }
}

}  // namespace catmaze
