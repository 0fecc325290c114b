#include <numeric>

#include "game/files/reading/text/text_readers.hpp"

namespace catmaze {
namespace {

constexpr std::string_view post_symbols = "+O*.";
constexpr std::string_view strokes = "+O*.-_| ";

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
            if (!is_cell && symbols[x] != ' ' && (is_post || !is_one_of(symbols[x], ".*O"))) {
                parsed.grid().set(tile, Tile::Wall);
            }
        }
    }
}

ParsedMaze read_drawing(Rows rows, char post) {
    for (const SymbolRow& row : rows) {
        const auto stray = std::ranges::find_if(row.symbols, [](char symbol) {
            return !is_one_of(symbol, strokes) && !is_mark(symbol);
        });
        if (stray != row.symbols.end()) {
            throw engine::Error(
                stray_symbol(row, static_cast<std::size_t>(stray - row.symbols.begin())));
        }
    }
    if (!is_post_row(rows.back(), post)) {
        throw engine::Error("error.line_art_open", rows.back().line);
    }
    const Size pitch = pitch_of(rows, post);
    if (pitch.width < 2 || pitch.height < 2) {
        throw engine::Error("error.line_art_pitch", rows.front().line, rows.back().line);
    }

    const auto width = 2 * ((static_cast<std::int64_t>(widest(rows)) - 1) / pitch.width) + 1;
    const auto height = 2 * ((std::ssize(rows) - 1) / pitch.height) + 1;
    check_tile_limit(width, height);

    ParsedMaze parsed{Grid({static_cast<int>(width), static_cast<int>(height)}, Tile::Floor)};
    for (int y = 0; y < height; ++y) {
        for (int x = 0; x < width; ++x) {
            read_tile(rows, pitch, {x, y}, parsed);
        }
    }
    parsed.guesses.push_back(
        engine::message("guess.line_art", rows.front().line, rows.back().line, width, height));
    return parsed;
}

}  // namespace

std::optional<Reading> read_line_art(Rows lines) {
    std::optional<char> post;
    for (const char symbol : post_symbols) {
        post = !post && is_post_row(lines.front(), symbol) ? symbol : post;
    }
    if (lines.size() < 3 || !post || !any_row_has(lines, "|+")) {
        return std::nullopt;
    }
    SymbolRows rows(lines.begin(), lines.end());
    restore_first_indent(rows);
    remove_indent(rows);

    Reading reading{.alphabet = std::string("|-") + *post};
    const std::size_t width = widest(rows);
    for (const SymbolRow& row : rows) {
        reading.misfit += row.symbols.size() == width ? 0 : 1;
    }
    try {
        reading.maze = read_drawing(rows, *post);
    } catch (const engine::Error& error) {
        reading.fault = error.message();
        reading.misfit += 2;
    }
    return reading;
}

}  // namespace catmaze
