#include <numeric>

#include "game/files/reading/text/text_readers.hpp"

namespace catmaze {
namespace {

bool is_post(char symbol) {
    return symbol == '+' || symbol == 'O';
}

bool is_drawn_with(const SymbolRow& row, std::string_view strokes) {
    return std::ranges::all_of(row.symbols, [strokes](char symbol) {
        return strokes.find(symbol) != std::string_view::npos || is_start_symbol(symbol) ||
               is_goal_symbol(symbol);
    });
}

/// A line of posts and the walls between them.
bool is_post_row(const SymbolRow& row) {
    return is_drawn_with(row, "+O-_ \t") && std::ranges::count_if(row.symbols, is_post) >= 2;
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
Size pitch_of(const SymbolRows& rows) {
    Size pitch;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y].symbols); ++x) {
            const char symbol = rows[y].symbols[x];
            pitch.width = is_post(symbol) || symbol == '|' ? std::gcd(pitch.width, x) : pitch.width;
            pitch.height =
                is_post(symbol) || symbol == '-' ? std::gcd(pitch.height, y) : pitch.height;
        }
    }
    return pitch;
}

void read_tile(const SymbolRows& rows, Size pitch, Point tile, ParsedMaze& parsed) {
    const Span across = span_of(tile.x, pitch.width);
    const Span down = span_of(tile.y, pitch.height);
    const bool is_cell = tile.x % 2 == 1 && tile.y % 2 == 1;
    for (int y = down.first; y < down.first + down.length; ++y) {
        const std::string& symbols = rows[y].symbols;
        for (int x = across.first; x < across.first + across.length && x < std::ssize(symbols);
             ++x) {
            if (is_start_symbol(symbols[x]) || is_goal_symbol(symbols[x])) {
                parsed.grid.set(tile, Tile::Floor);
                note_mark(parsed, symbols[x], tile, rows[y].line);
                return;
            }
            if (!is_cell && symbols[x] != ' ' && symbols[x] != '.' && symbols[x] != '*') {
                parsed.grid.set(tile, Tile::Wall);
            }
        }
    }
}

}  // namespace

std::optional<ParsedMaze> read_line_art(const SymbolRows& lines) {
    const auto first = std::ranges::find_if(lines, is_post_row);
    const auto last = std::find_if(lines.rbegin(), lines.rend(), is_post_row).base();
    const auto has_bar = [](const SymbolRow& row) {
        return row.symbols.find_first_of("|+") != std::string::npos;
    };
    if (last - first < 3 || std::none_of(first, last, has_bar)) {
        return std::nullopt;
    }

    SymbolRows rows(first, last);
    for (const SymbolRow& row : rows) {
        for (std::size_t column = 0; column < row.symbols.size(); ++column) {
            if (!is_drawn_with({0, row.symbols.substr(column, 1)}, "+O-_| \t.*")) {
                refuse_symbol(row, column);
            }
        }
    }
    if (last != lines.end() && has_bar(*last)) {
        throw engine::Error("error.line_art_open", last->line);
    }
    remove_indent(rows);
    const Size pitch = pitch_of(rows);
    if (pitch.width < 2 || pitch.height < 2) {
        throw engine::Error("error.line_art_pitch", first->line, last[-1].line);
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
        engine::message("guess.line_art", first->line, last[-1].line, width, height));
    return parsed;
}

}  // namespace catmaze
