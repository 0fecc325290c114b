#include <numeric>
#include <set>

#include "game/files/reading/guess/text/lines/wrappers.hpp"
#include "game/files/reading/guess/text/text_readers.hpp"
#include "game/files/reading/guess/text/tiles/symbol_roles.hpp"

namespace catmaze {
namespace {

constexpr std::string_view post_symbols = "+O*.";
constexpr std::string_view route_symbols = ".*O<>^V";
constexpr std::string_view strokes = "+O*.<>^V-_| ";

/// A tile for each post, wall and cell of a drawing that has this many cells.
ParsedMaze blank_drawing(Rows rows, std::int64_t down, std::int64_t across, Tile fill) {
    ParsedMaze parsed{checked_grid(2 * across + 1, 2 * down + 1, fill)};
    parsed.guesses.push_back(engine::message("guess.line_art", rows.front().line, rows.back().line,
                                             2 * across + 1, 2 * down + 1));
    return parsed;
}

/// A line of posts and the walls between them.
bool is_post_row(const SymbolRow& row, char post) {
    const auto belongs = [post](char symbol) {
        return symbol == post || symbol == '+' || is_one_of(symbol, "-_ \t") || is_mark(symbol);
    };
    return std::ranges::all_of(row.symbols, belongs) && std::ranges::count(row.symbols, post) >= 2;
}

/// The characters that one tile is made from: a line of posts, or the span between two such.
struct Span {
    int first;
    int length;
};

Span span_of(int tile, int pitch) {
    return tile % 2 == 0 ? Span{tile / 2 * pitch, 1} : Span{tile / 2 * pitch + 1, pitch - 1};
}

/// The distance between posts. Some may be left out, so it is what divides all their positions.
Size pitch_of(Rows rows, char post) {
    Size pitch;
    for (int y = 0; y < std::ssize(rows); ++y) {
        const std::string& text = rows[y].symbols;
        // Between bars, a post's symbol may be a cell or a route.
        const bool has_posts = is_post_row(rows[y], post) || count_of(text, "+-") > 0;
        pitch.height = has_posts ? std::gcd(pitch.height, y) : pitch.height;
        for (int x = 0; x < std::ssize(text); ++x) {
            const bool is_upright = is_one_of(text[x], "|+") || (y == 0 && text[x] == post);
            pitch.width = is_upright ? std::gcd(pitch.width, x) : pitch.width;
        }
    }
    return pitch;
}

void read_tile(Rows rows, Size pitch, Point tile, ParsedMaze& parsed) {
    const Span across = span_of(tile.x, pitch.width);
    const Span down = span_of(tile.y, pitch.height);
    const bool is_cell = tile.x % 2 == 1 && tile.y % 2 == 1;
    for (int y = down.first; y < down.first + down.length; ++y) {
        const std::string& symbols = rows[y].symbols;
        for (int x = across.first; x < across.first + across.length && x < std::ssize(symbols);
             ++x) {
            if (is_mark(symbols[x])) {
                parsed.grid().set(tile, Tile::Floor);
                note_mark(parsed, symbols[x], tile, rows[y].line);
                return;
            }
            const bool is_post = tile.x % 2 == 0 && tile.y % 2 == 0;
            if (!is_cell && symbols[x] != ' ' &&
                (is_post || !is_one_of(symbols[x], route_symbols))) {
                parsed.grid().set(tile, Tile::Wall);
            }
        }
    }
}

/// Whether the cells have more of a route's symbols than a spot or two.
bool has_a_route(Rows rows, Size pitch) {
    std::size_t drawn = 0;
    for (int y = 0; y < std::ssize(rows); ++y) {
        drawn += y % pitch.height == 0 ? 0 : count_of(rows[y].symbols, route_symbols);
    }
    return drawn >= weights::many_marks;
}

ParsedMaze read_drawing(Rows rows, char post, std::vector<engine::Message> guesses) {
    const auto belongs = [](char symbol) { return is_one_of(symbol, strokes) || is_mark(symbol); };
    if (const std::optional<engine::Message> stray = first_stray(rows, belongs)) {
        throw engine::Error(*stray);
    }
    if (!is_post_row(rows.back(), post)) {
        throw engine::Error("error.line_art_open", rows.back().line);
    }
    const Size pitch = pitch_of(rows, post);
    if (pitch.width < 2 || pitch.height < 2) {
        throw engine::Error("error.line_art_pitch", rows.front().line, rows.back().line);
    }

    ParsedMaze parsed =
        blank_drawing(rows, (std::ssize(rows) - 1) / pitch.height,
                      (static_cast<std::int64_t>(widest(rows)) - 1) / pitch.width, Tile::Floor);
    for (const Point tile : points_in(parsed.grid().size())) {
        read_tile(rows, pitch, tile, parsed);
    }
    if (has_a_route(rows, pitch)) {
        guesses.push_back(engine::message("guess.route"));
    }
    std::ranges::move(guesses, std::back_inserter(parsed.guesses));
    return parsed;
}

bool is_top_wall(const SymbolRow& row) {
    return row.symbols.find('_') != std::string::npos &&
           row.symbols.find_first_not_of("_. \t") == std::string::npos;
}

/// The distance between the places where a bar can stand. A floor is all of one character, so
/// where one changes there is such a place too, on one side or the other.
int bar_pitch(const SymbolRows& rows) {
    int between_bars = 0;
    std::set<int> changes;
    for (const SymbolRow& row : rows) {
        for (int x = 0; x < std::ssize(row.symbols); ++x) {
            between_bars = row.symbols[x] == '|' ? std::gcd(between_bars, x) : between_bars;
            if (row.symbols[x] != symbol_at({&row, 1}, {x + 1, 0})) {
                changes.insert(x);
            }
        }
    }
    for (int pitch = std::min(between_bars, weights::widest_cell); pitch >= 2; --pitch) {
        const auto is_at_a_post = [pitch](int x) { return x % pitch == 0 || (x + 1) % pitch == 0; };
        if (between_bars % pitch == 0 && std::ranges::all_of(changes, is_at_a_post)) {
            return pitch;
        }
    }
    return 0;
}

/// A line gives two rows of tiles: its cells and the bars between them, and their floors beneath.
void carve_line(Rows rows, int y, int pitch, Grid& grid) {
    for (int x = 0; x < grid.size().width; ++x) {
        const char symbol = symbol_at(rows, {x / 2 * pitch + x % 2, y});
        if (y > 0 && symbol != '|') {
            grid.set({x, 2 * y - 1}, Tile::Floor);
        }
        if (x % 2 == 1 && symbol != '_') {
            grid.set({x, 2 * y}, Tile::Floor);
        }
    }
}

ParsedMaze read_underscores(SymbolRows rows) {
    for (const SymbolRow& row : rows) {
        if (const std::size_t bad = row.symbols.find_first_not_of("|_. ");
            bad != std::string::npos) {
            throw engine::Error("error.underscore_mark", row.line, row.columns_cut + bad + 1);
        }
    }
    remove_indent(rows);
    const int pitch = bar_pitch(rows);
    if (pitch == 0) {
        throw engine::Error("error.line_art_pitch", rows.front().line, rows.back().line);
    }

    ParsedMaze parsed = blank_drawing(rows, std::ssize(rows) - 1,
                                      static_cast<std::int64_t>(widest(rows)) / pitch, Tile::Wall);
    for (int y = 0; y < std::ssize(rows); ++y) {
        carve_line(rows, y, pitch, parsed.grid());
    }
    return parsed;
}

}  // namespace

std::optional<Reading> read_line_art(Rows lines) {
    std::optional<char> post;
    for (const char symbol : post_symbols) {
        post = !post && is_post_row(lines.front(), symbol) ? symbol : post;
    }
    if (lines.size() < weights::smallest_side || !post || !any_row_has(lines, "|+")) {
        return std::nullopt;
    }
    SymbolRows rows(lines.begin(), lines.end());
    restore_first_indent(rows);
    remove_indent(rows);

    Reading reading{.alphabet = std::string("|-") + *post};
    const std::size_t width = widest(rows);
    for (const SymbolRow& row : rows) {
        reading.misfit += row.symbols.size() == width ? 0 : weights::uneven_line;
    }
    std::vector<engine::Message> guesses;
    take_target_for_goal(rows, guesses);
    reading.attempt([&] { return read_drawing(rows, *post, std::move(guesses)); });
    return reading;
}

std::optional<Reading> read_underscore_art(Rows rows) {
    if (rows.size() < 2 || !is_top_wall(rows.front()) || !any_row_has(rows.subspan(1, 1), "|") ||
        !any_row_has(rows.last(1), "|_")) {
        return std::nullopt;
    }
    Reading reading{.alphabet = "|_"};
    reading.attempt([rows] { return read_underscores({rows.begin(), rows.end()}); });
    return reading;
}

}  // namespace catmaze
