#include <algorithm>
#include <set>

#include "engine/core/text/text.hpp"
#include "game/files/reading/formats/roads/road_forms.hpp"

namespace catmaze {
namespace {

bool means_no_road(std::string_view cell) {
    const std::string word = engine::to_lower(cell);
    const double value = parse_decimal(word).value_or(1);
    return word.empty() || value == 0 || value == -1 || word == "-" || word == "none" ||
           word == "null" || word == "nan" || word == "na" || spells_infinity(word);
}

bool is_matrix_cell(std::string_view cell) {
    return is_figure(cell) || means_no_road(cell);
}

struct CostMatrix {
    TableRows rows;
    std::vector<std::string> names;
    bool is_named = false;  ///< So plainly that it is no maze.

    std::string_view at(std::size_t from, std::size_t to) const {
        const std::vector<std::string>& cells = rows[from].fields;
        return to < cells.size() && !means_no_road(cells[to]) ? std::string_view(cells[to]) : "";
    }

    bool holds_for_all(const auto& test) const {
        for (std::size_t cell = 0; cell < rows.size() * rows.size(); ++cell) {
            if (!test(cell / rows.size(), cell % rows.size())) {
                return false;
            }
        }
        return true;
    }
};

/// Takes the last `size` rows for the matrix, and the one above for its names if it can be.
std::optional<CostMatrix> matrix_of_size(const TableRows& table, std::size_t size, bool has_side) {
    if (size < 2 || size > table.size() || size > most_road_places) {
        return std::nullopt;
    }
    const auto first = table.end() - static_cast<std::ptrdiff_t>(size);
    CostMatrix matrix{TableRows(first, table.end())};
    std::vector<std::string> top =
        first == table.begin() ? std::vector<std::string>{} : (first - 1)->fields;
    if (top.size() == size + 1 && has_side) {
        top.erase(top.begin());
    }
    for (TableRow& row : matrix.rows) {
        matrix.names.push_back(has_side ? row.fields.front() : std::to_string(matrix.names.size()));
        row.fields.erase(row.fields.begin(), row.fields.begin() + (has_side ? 1 : 0));
        const bool may_be_short = has_side && top.size() == size;
        if (row.fields.size() > size || (row.fields.size() < size && !may_be_short) ||
            !std::ranges::all_of(row.fields, is_matrix_cell)) {
            return std::nullopt;
        }
    }
    const bool top_is_words = top.size() == size && std::ranges::all_of(top, is_lettered);
    matrix.is_named = top_is_words && top == matrix.names;
    if (top_is_words && !has_side) {
        matrix.names = top;
        // Single letters may be the labels of a maze's columns.
        matrix.is_named = std::ranges::any_of(
            top, [](const std::string& name) { return name.size() > 1 && !could_be_tiles(name); });
    }
    // Anything else of that width above it is one more row, and the table is no square.
    const bool top_fits = top.size() != size || top == matrix.names;
    const bool side_fits =
        !has_side || top == matrix.names || std::ranges::none_of(matrix.names, is_figure);
    const auto is_off_diagonal = [&](std::size_t from, std::size_t to) {
        return from != to || matrix.at(from, to).empty();
    };
    return top_fits && side_fits && matrix.holds_for_all(is_off_diagonal)
               ? std::optional{std::move(matrix)}
               : std::nullopt;
}

/// The first row that has an empty corner and then only names, and that names a later row too.
TableRows::iterator names_along_top(TableRows& table) {
    const auto top = std::ranges::find_if(table, [](const TableRow& row) {
        return row.fields.size() > 2 && row.fields[0].empty() &&
               std::all_of(row.fields.begin() + 1, row.fields.end(), is_lettered);
    });
    const auto is_named_above = [&top](const TableRow& row) {
        const std::string name = engine::folded(row.fields.front());
        return !could_be_tiles(name) && std::ranges::count(top->fields, name, engine::folded) > 0;
    };
    return top != table.end() && std::any_of(top + 1, table.end(), is_named_above) ? top
                                                                                   : table.end();
}

/// Puts the columns in the order of the rows, if each row has a column of its name.
void align_columns(std::span<TableRow> rows) {
    std::vector<std::string> top;
    std::ranges::transform(rows.front().fields, std::back_inserter(top), engine::folded);
    std::vector<std::size_t> order;
    for (const TableRow& row : rows) {
        order.push_back(static_cast<std::size_t>(
            std::ranges::find(top, engine::folded(row.fields.front())) - top.begin()));
        if (order.back() == top.size() || row.fields.size() > top.size() ||
            rows.size() != top.size()) {
            return;
        }
    }
    for (std::size_t index = 0; index < rows.size(); ++index) {
        std::vector<std::string> typed = rows[index].fields;
        typed.resize(top.size());
        rows[index].fields.clear();
        for (const std::size_t column : order) {
            rows[index].fields.push_back(typed[column]);
        }
        rows.front().fields[index] = typed.front();
    }
}

/// Takes out the rows that give the h of a place that has a row above.
std::vector<RoadFacts::Estimate> take_estimates_below(TableRows& rows) {
    std::set<std::string> names;
    std::vector<RoadFacts::Estimate> estimates;
    for (const TableRow& row : rows) {
        const std::vector<std::string>& fields = row.fields;
        if (!names.insert(fields[0]).second && fields.size() == 2 && is_lettered(fields[0]) &&
            is_figure(fields[1])) {
            estimates.push_back({fields[0], fields[1], row.line});
        }
    }
    std::erase_if(rows, [&estimates](const TableRow& row) {
        return std::ranges::binary_search(estimates, row.line, {}, &RoadFacts::Estimate::line);
    });
    return estimates;
}

std::optional<CostMatrix> matrix_in(TableRows table) {
    std::erase_if(table, [](const TableRow& row) { return row.kind == TableRow::Kind::Remark; });
    std::size_t width = 0;
    for (const TableRow& row : table) {
        width =
            std::ranges::any_of(row.fields, is_figure) ? std::max(width, row.fields.size()) : width;
    }
    while (!table.empty() && !std::ranges::any_of(table.back().fields, is_matrix_cell) &&
           table.size() > width + 1) {
        table.pop_back();
    }
    std::optional<CostMatrix> matrix = matrix_of_size(table, width, false);
    // Rows that end in empty cells are narrower than the names above them.
    for (const std::size_t size : {width - 1, table.size() - 1}) {
        matrix = matrix ? std::move(matrix) : matrix_of_size(table, size, true);
    }
    return matrix;
}

}  // namespace

std::optional<RoadFacts> facts_in_matrix(TableRows rows, Expected expected) {
    RoadFacts facts{.estimates = take_estimates_below(rows), .lists_exits = true};
    const auto top = names_along_top(rows);
    const int line_of_names = top == rows.end() ? 0 : top->line;
    if (top != rows.end()) {
        align_columns({top, rows.end()});
    }
    const std::optional<CostMatrix> matrix = matrix_in(std::move(rows));
    if (!matrix && line_of_names > 0) {
        throw engine::Error("error.on_line", line_of_names, engine::message("error.road_matrix"));
    }
    if (!matrix) {
        return std::nullopt;
    }
    const auto is_mirrored = [&](std::size_t from, std::size_t to) {
        return matrix->at(from, to) == matrix->at(to, from);
    };
    const bool is_plain = expected != Expected::Anything || matrix->is_named;
    if (!is_plain && (matrix->rows.size() < 3 || !matrix->holds_for_all(is_mirrored))) {
        return std::nullopt;
    }

    for (std::size_t from = 0; from < matrix->rows.size(); ++from) {
        const int line = matrix->rows[from].line;
        facts.places.push_back({matrix->names[from], line});
        const std::size_t roads_before = facts.roads.size();
        for (std::size_t to = 0; to < matrix->rows.size(); ++to) {
            if (const std::string_view cost = matrix->at(from, to); !cost.empty()) {
                facts.roads.push_back(
                    {matrix->names[from], matrix->names[to], std::string(cost), line});
            }
        }
        // A row of nothing but floor is usual in a maze, and a place with no road is not.
        if (!is_plain && facts.roads.size() == roads_before) {
            return std::nullopt;
        }
    }
    const auto costs_one = [](const RoadFacts::Road& road) {
        return parse_decimal(road.cost) == 1.0;
    };
    if (!is_plain && std::ranges::all_of(facts.roads, costs_one)) {
        throw engine::Error("error.matrix_or_maze", facts.places.front().name,
                            facts.places.back().name);
    }
    return facts;
}

}  // namespace catmaze
