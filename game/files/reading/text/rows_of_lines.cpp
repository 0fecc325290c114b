#include "game/files/reading/text/body_finder.hpp"

namespace catmaze {
namespace {

using engine::message;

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
    pack_rows(body.found);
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
