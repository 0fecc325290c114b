#include "game/files/reading/guess/text/tiles/blank_floor.hpp"

#include <map>

#include "engine/core/text/text.hpp"
#include "game/files/reading/guess/text/tiles/alphabet.hpp"
#include "game/files/reading/guess/text/tiles/wall_choice.hpp"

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
    for (const Point tile : points_in(inner)) {
        larger.grid().set(tile + edges.before, maze.grid().at(tile));
    }
    for (auto* marks : {&larger.starts, &larger.goals}) {
        for (ParsedMaze::Mark& mark : *marks) {
            mark.place = mark.place + edges.before;
        }
    }
    return larger;
}

/// An empty row would break such a wall on both sides, so it is only a gap in the table.
bool is_walled_without_empty_rows(SymbolRows rows) {
    std::erase_if(rows, is_empty);
    const std::string walls = Alphabet(rows).walls();
    if (walls.empty() || rows.size() < weights::smallest_side) {
        return false;
    }
    const auto gaps = gaps_in_border(tiles_with_wall(rows, walls.front()).grid());
    return gaps && gaps->size() <= 2;
}

std::size_t cells_in(const SymbolRow& row, char separator) {
    // Trailing tabs were trimmed with the blanks.
    return 1 + count_of(separator == '\t' ? row.original : row.symbols, {&separator, 1});
}

/// Where empty cells are written out to the end of each row, one more or fewer in a single row is a
/// slip, which may have moved the tiles after it.
void check_cell_counts(Rows lines, char separator) {
    std::map<std::size_t, std::vector<const SymbolRow*>> by_count;
    for (const SymbolRow& row : lines) {
        if (cells_in(row, separator) > 1) {
            by_count[cells_in(row, separator)].push_back(&row);
        }
    }
    const auto ends_empty = [separator](const SymbolRow* row) {
        return (separator == '\t' ? row->original : row->symbols).ends_with(separator);
    };
    for (const auto& [count, rows] : by_count) {
        const auto& [usual, others] =
            count == by_count.begin()->first ? *by_count.rbegin() : *by_count.begin();
        if (by_count.size() == 2 && rows.size() == 1 && others.size() > 1 &&
            std::ranges::any_of(others, ends_empty)) {
            throw engine::Error("error.row_length", rows.front()->line, count, usual);
        }
    }
}

/// A spreadsheet may pad a table with empty cells, to the right and below. They are floor if the
/// only route needs them, and are left out if it makes no difference.
ParsedMaze with_or_without_padding(const ParsedMaze& maze, Margins edges) {
    ParsedMaze whole = grown(maze, edges);
    ParsedMaze bare = grown(maze, {edges.before, {}});
    const std::optional<double> cost = route_cost(bare);
    if (cost && cost != route_cost(whole)) {
        throw engine::Error("error.padding");
    }
    // Whoever left empty cells on the other sides too has drawn a field round the walls.
    const bool is_floor = edges.before != Point{} || cost != route_cost(whole);
    ParsedMaze& chosen = is_floor ? whole : bare;
    chosen.guesses.push_back(engine::message(is_floor ? "guess.padding_kept" : "guess.padding"));
    return std::move(chosen);
}

/// The maze with the margins that are `certain`, and also with all its `edges` if those are more.
std::vector<ParsedMaze> with_margins(const ParsedMaze& maze, Margins certain, Margins edges,
                                     bool is_table) {
    std::vector<ParsedMaze> mazes;
    const bool may_be_padded = is_table && edges.after != Point{};
    const bool is_marked = !maze.starts.empty() && !maze.goals.empty();
    const auto add = [&](Margins margins) {
        mazes.push_back(may_be_padded && is_marked ? with_or_without_padding(maze, margins)
                                                   : grown(maze, margins));
    };
    add(certain);
    if (certain.before != edges.before || certain.after != edges.after) {
        add(edges);
    } else if (may_be_padded && !is_marked) {
        mazes.front().unknown_ends = engine::message("error.padding_hides_ends");
    }
    return mazes;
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
    const bool may_hold_floor =
        floor_is_blank && !(has_fields && is_walled_without_empty_rows(rows));
    const auto is_no_floor = [&](const SymbolRow& row) {
        const bool is_mere_space = has_fields ? engine::trim(row.original).empty() : double_spaced;
        return is_empty(row) && (is_mere_space || !may_hold_floor);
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
        return found.separator ? cells_in(row, *found.separator) : row.full_length();
    };
    const std::size_t length = measure(page.lines()[body.first]);
    const auto is_counted_out = [&](const SymbolRow& row) { return measure(row) == length; };
    const auto is_floor = [&](const SymbolRow& row) {
        return count_visible(row.symbols) == 0 && length > 0 && is_counted_out(row);
    };

    if (found.separator) {
        check_cell_counts(page.rows(body), *found.separator);
    }
    const auto fits = [&](const SymbolRow& row) {
        return is_counted_out(row) || (found.separator && measure(row) == 1 && is_empty(row));
    };
    if (has_outer_wall(maze.grid()) || !std::ranges::all_of(page.rows(body), fits)) {
        std::vector<ParsedMaze> mazes;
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
                                    ? length - found.indent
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
    return with_margins(maze, certain, edges, found.separator.has_value());
}

}  // namespace catmaze
