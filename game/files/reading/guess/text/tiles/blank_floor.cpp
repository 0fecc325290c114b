#include "game/files/reading/guess/text/tiles/blank_floor.hpp"

#include "engine/core/text/text.hpp"
#include "game/files/reading/guess/text/tiles/alphabet.hpp"

namespace catmaze {
namespace {

bool is_empty(const SymbolRow& row) {
    return row.symbols.empty();
}

/// The bottom wall of one maze, and then the top wall of the next.
bool parts_two_mazes(const SymbolRows& rows, SymbolRows::const_iterator empty) {
    const auto is_wall = [](const SymbolRow& row) {
        const char first = row.symbols.front();
        return first != ' ' &&
               std::ranges::count(row.symbols, first) + 1 >= std::ssize(row.symbols);
    };
    const auto next = std::find_if_not(empty, rows.end(), is_empty);
    return empty - rows.begin() >= weights::smallest_side &&
           rows.end() - next >= weights::smallest_side && is_wall(empty[-1]) && is_wall(*next);
}

/// Blank floor on each side of a maze, in tiles.
struct Margins {
    Point before;
    Point after;
};

ParsedMaze grown(const ParsedMaze& maze, Margins edges) {
    const Size inner = maze.grid().size();
    const Point more = edges.before + edges.after;
    ParsedMaze larger = maze;
    larger.grid() = checked_grid(inner.width + more.x, inner.height + more.y, Tile::Floor);
    for (int y = 0; y < inner.height; ++y) {
        for (int x = 0; x < inner.width; ++x) {
            larger.grid().set(Point{x, y} + edges.before, maze.grid().at({x, y}));
        }
    }
    for (auto* marks : {&larger.starts, &larger.goals}) {
        for (ParsedMaze::Mark& mark : *marks) {
            mark.place = mark.place + edges.before;
        }
    }
    return larger;
}

}  // namespace

void settle_empty_rows(TileRows& found, bool floor_is_blank) {
    SymbolRows& rows = found.rows;
    const auto first_empty = std::ranges::find_if(rows, is_empty);
    if (first_empty == rows.end()) {
        return;
    }
    const auto both_full = [](const SymbolRow& a, const SymbolRow& b) {
        return !is_empty(a) && !is_empty(b);
    };
    const bool may_be_floor =
        floor_is_blank && rows.size() / 2 < weights::telltale_lines && is_open_field(rows, 2);
    const bool double_spaced = std::ranges::adjacent_find(rows, both_full) == rows.end() &&
                               rows.size() > weights::smallest_side &&
                               first_empty->blanks_after == 0 && !may_be_floor;
    if (!double_spaced && parts_two_mazes(rows, first_empty)) {
        found.fault = engine::message("error.two_mazes", first_empty->line);
    }
    // Among fields, a row of blank floor still has its commas. Its tabs may have been trimmed.
    const bool has_fields = found.separator.value_or('\t') != '\t';
    const auto is_no_floor = [&](const SymbolRow& row) {
        const bool is_mere_space = has_fields ? engine::trim(row.original).empty() : double_spaced;
        return is_empty(row) && (is_mere_space || !floor_is_blank);
    };
    if (const auto first = std::ranges::find_if(rows, is_no_floor); first != rows.end()) {
        found.guesses.push_back(engine::message("guess.empty_rows", first->line));
        std::erase_if(rows, is_no_floor);
    }
}

std::vector<ParsedMaze> with_blank_edges(ParsedMaze maze, const TileRows& found, const Page& page,
                                         Body body) {
    // A line is counted out if it has as many fields, or as many characters, as the first row.
    const auto measure = [&found](const SymbolRow& row) {
        if (!found.separator) {
            return row.full_length();
        }
        return count_of(found.separator == '\t' ? row.original : row.symbols,
                        {&*found.separator, 1});
    };
    const std::size_t length = measure(page.lines()[body.first]);
    const auto is_counted_out = [&](const SymbolRow& row) { return measure(row) == length; };
    const auto is_floor = [&](const SymbolRow& row) {
        return count_visible(row.symbols) == 0 && length > 0 && is_counted_out(row);
    };

    std::vector<ParsedMaze> mazes;
    if (has_outer_wall(maze.grid()) || !std::ranges::all_of(page.rows(body), is_counted_out)) {
        mazes.push_back(std::move(maze));
        return mazes;
    }

    const Rows above = page.lines().first(body.first);
    const Rows below = page.lines().subspan(body.end);
    const auto top = std::find_if_not(above.rbegin(), above.rend(), is_floor);
    const auto bottom = std::ranges::find_if_not(below, is_floor);
    const bool indent_is_floor = found.separator || found.indent == 1 || found.rows.front().quoted;
    const bool indent_may_be_floor = indent_is_floor || is_open_field(found.rows);
    const std::size_t columns = found.separator
                                    ? length + 1 - found.indent
                                    : (length - found.indent + found.pitch - 1) / found.pitch;
    const Margins edges{
        .before = {indent_may_be_floor ? static_cast<int>(found.indent / found.pitch) : 0,
                   static_cast<int>(top - above.rbegin())},
        .after = {std::max(0, static_cast<int>(columns) - maze.grid().size().width),
                  static_cast<int>(bottom - below.begin())}};

    Margins certain = edges;
    certain.before.x = indent_is_floor ? edges.before.x : 0;
    certain.before.y = top != above.rend() && count_visible(top->symbols) > 0 ? 0 : edges.before.y;
    certain.after.y =
        bottom != below.end() && count_visible(bottom->symbols) > 0 ? 0 : edges.after.y;
    mazes.push_back(grown(maze, certain));
    if (certain.before != edges.before || certain.after != edges.after) {
        mazes.push_back(grown(maze, edges));
    }
    return mazes;
}

}  // namespace catmaze
