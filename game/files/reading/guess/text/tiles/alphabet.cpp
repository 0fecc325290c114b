#include "game/files/reading/guess/text/tiles/alphabet.hpp"

#include <map>

#include "game/files/reading/guess/text/lines/page.hpp"

namespace catmaze {
namespace {

/// The length that most rows have, and of two such the longer.
std::size_t usual_length(Rows rows) {
    std::map<std::size_t, int, std::greater<>> rows_of_length;
    for (const SymbolRow& row : rows) {
        rows_of_length[row.symbols.size()] += row.symbols.empty() ? 0 : 1;
    }
    const auto count = [](const auto& entry) { return entry.second; };
    return std::ranges::max_element(rows_of_length, {}, count)->first;
}

/// The cost of a first or last row, given the one next to it.
double misfit_of_edge(const SymbolRow& edge, const SymbolRow& inner, const Alphabet& alphabet) {
    if (inner.symbols.empty()) {
        // A rule that stands apart underlines something else.
        const bool is_floor = inner.blanks_after > 0 && inner.blanks_after == edge.full_length();
        return is_rule(edge) && !is_floor
                   ? weights::foreign_symbol * static_cast<double>(edge.symbols.size())
                   : 0;
    }
    if (edge.symbols == "#" && edge.blanks_after == 0 && inner.blanks_after > 0) {
        // An empty comment, since a row would have kept its blanks too.
        return weights::outside_the_wall + weights::uneven_row;
    }
    const std::string wall = alphabet.walls().substr(0, 1);
    const bool inner_is_a_wall =
        share_of(count_of(inner.symbols, wall), inner.symbols.size()) >= weights::solid_row;
    if (!inner_is_a_wall && !alphabet.floor_is_blank() && inner.symbols.size() > 1 &&
        edge.symbols.size() == 1 && is_letter(edge.symbols.front())) {
        return weights::outside_the_wall;  // A slip, since a row would have its floor too.
    }
    if (!inner_is_a_wall || edge.symbols.size() >= inner.symbols.size()) {
        return 0;
    }
    double cost = 0;
    for (std::size_t x = 0; x < edge.symbols.size(); ++x) {
        cost += edge.symbols[x] != ' ' && is_one_of(inner.symbols[x], wall)
                    ? weights::outside_the_wall
                    : 0;
    }
    return 2 * edge.symbols.size() <= inner.symbols.size() || count_of(edge.symbols, wall) == 0
               ? cost
               : 0;
}

}  // namespace

Alphabet::Alphabet(Rows rows) {
    for (const SymbolRow& row : rows) {
        const std::string& text = row.symbols;
        const bool is_mixed = !text.empty() && text.find_first_not_of(text[0]) != std::string::npos;
        for (const char symbol : text) {
            Use& use = uses_[static_cast<unsigned char>(symbol)];
            use.first_line = use.in_all == 0 ? row.line : use.first_line;
            use.in_all += 1;
            use.in_mixed_rows += is_mixed ? 1 : 0;
        }
    }
}

std::string Alphabet::used(std::string_view choices) const {
    std::string found;
    std::ranges::copy_if(choices, std::back_inserter(found),
                         [this](char symbol) { return has(symbol); });
    std::ranges::stable_sort(found, std::greater<>(), [this](char symbol) {
        return std::pair{use_of(symbol).in_mixed_rows, use_of(symbol).in_all};
    });
    return found;
}

std::string Alphabet::strays() const {
    std::string found;
    for (std::size_t code = 0; code < uses_.size(); ++code) {
        const auto symbol = static_cast<char>(code);
        if (has(symbol) && !is_tile_symbol(symbol)) {
            found += symbol;
        }
    }
    return found;
}

bool Alphabet::floor_is_blank() const {
    const std::string floors = used(floor_symbols);
    return floors.empty() || floors.front() == ' ' || (has(' ') && walls().empty());
}

std::string Alphabet::ground() const {
    std::string symbols = walls().substr(0, 1);
    const std::string floors = used(floor_symbols);
    for (const char symbol : floors + used("~")) {
        // Dots may be a route over any floor, but the others also make rules and numbers.
        const bool is_main = floors.starts_with(symbol) || symbol == '.';
        if (symbol != ' ' && (is_main || (symbol != '0' && use_of(symbol).in_mixed_rows > 0))) {
            symbols += symbol;
        }
    }
    return symbols;
}

std::string Alphabet::marks() const {
    return used(start_symbols).substr(0, 1) + used(goal_symbols).substr(0, 1);
}

bool is_open_field(Rows rows, std::size_t spacing) {
    const std::size_t width = widest(rows);
    std::size_t walls = 0;
    bool has_a_wall_across = false;
    for (const SymbolRow& row : rows) {
        const std::size_t in_row = count_of(row.symbols, wall_symbols) + count_of(row.symbols, "1");
        const bool is_edge = &row == &rows.front() || &row == &rows.back();
        has_a_wall_across |= is_edge && share_of(in_row * spacing, width) >= weights::solid_row;
        walls += in_row;
    }
    return !has_a_wall_across &&
           share_of(walls * spacing, width * rows.size()) < weights::sparse_walls;
}

double misfit_of(Rows rows, const Alphabet& alphabet) {
    const std::string own = alphabet.ground() + alphabet.marks();
    const std::size_t length = usual_length(rows);
    const bool is_blank_field = alphabet.floor_is_blank() && is_open_field(rows);
    double misfit = 0;
    for (const SymbolRow& row : rows) {
        const std::size_t size = row.symbols.size();
        const std::size_t symbols = size - count_of(row.symbols, " ");
        const std::size_t foreign = symbols - count_of(row.symbols, own);
        // The top and the bottom of a single corridor may be all the wall that there is.
        const bool is_whole_wall =
            size == length && is_rule(row) && count_of(row.symbols, wall_symbols) > 0;
        const bool is_foreign = 2 * foreign > symbols && !is_whole_wall;
        misfit += is_foreign ? weights::foreign_symbol * static_cast<double>(foreign) : 0;
        // The rows of a blank field end where their last tile is.
        if (size != length && size > 0 && (foreign > 0 || !is_blank_field)) {
            const auto off_by =
                static_cast<double>(std::max(size, length) - std::min(size, length));
            // A top wall may lack a tile or two, but a rule of any other length is no row.
            const bool is_mere_rule = is_rule(row) && (off_by > weights::slack_of_a_wall ||
                                                       count_of(row.symbols, wall_symbols) == 0);
            misfit += is_mere_rule ? weights::foreign_symbol * static_cast<double>(symbols) : 0;
            misfit += is_foreign ? std::max(off_by, weights::uneven_row) : weights::uneven_row;
        }
    }

    if (rows.size() > 1) {
        misfit += misfit_of_edge(rows.front(), rows[1], alphabet);
        misfit += misfit_of_edge(rows.back(), rows[rows.size() - 2], alphabet);
    }
    return misfit;
}

}  // namespace catmaze
