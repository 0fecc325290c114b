#include <numeric>
#include <set>

#include "game/files/reading/text/text_readers.hpp"

namespace catmaze {
namespace {

constexpr int widest_cell = 8;

bool is_top_wall(const SymbolRow& row) {
    return row.symbols.find('_') != std::string::npos &&
           row.symbols.find_first_not_of("_. \t") == std::string::npos;
}

char symbol_in(const SymbolRow& row, int column) {
    return column < std::ssize(row.symbols) ? row.symbols[column] : ' ';
}

/// The distance between the places where a bar can stand. A floor is all of one character, so
/// where one changes there is such a place too, on one side or the other.
int bar_pitch(const SymbolRows& rows) {
    int between_bars = 0;
    std::set<int> changes;
    for (const SymbolRow& row : rows) {
        for (int x = 0; x < std::ssize(row.symbols); ++x) {
            between_bars = row.symbols[x] == '|' ? std::gcd(between_bars, x) : between_bars;
            if (row.symbols[x] != symbol_in(row, x + 1)) {
                changes.insert(x);
            }
        }
    }
    for (int pitch = std::min(between_bars, widest_cell); pitch >= 2; --pitch) {
        const auto is_at_a_post = [pitch](int x) { return x % pitch == 0 || (x + 1) % pitch == 0; };
        if (between_bars % pitch == 0 && std::ranges::all_of(changes, is_at_a_post)) {
            return pitch;
        }
    }
    return 0;
}

/// A line gives two rows of tiles: its cells and the bars between them, and their floors beneath.
void carve_line(const SymbolRow& row, int y, int pitch, Grid& grid) {
    for (int x = 0; x < grid.size().width; ++x) {
        const char symbol = symbol_in(row, x / 2 * pitch + x % 2);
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

    const auto width = 2 * (static_cast<std::int64_t>(widest(rows)) / pitch) + 1;
    const auto height = 2 * std::ssize(rows) - 1;
    check_tile_limit(width, height);
    ParsedMaze parsed{Grid({static_cast<int>(width), static_cast<int>(height)}, Tile::Wall)};
    for (int y = 0; y < std::ssize(rows); ++y) {
        carve_line(rows[y], y, pitch, parsed.grid());
    }
    parsed.guesses.push_back(
        engine::message("guess.line_art", rows.front().line, rows.back().line, width, height));
    return parsed;
}

}  // namespace

std::optional<Reading> read_underscore_art(Rows rows) {
    if (rows.size() < 2 || !is_top_wall(rows.front()) || !any_row_has(rows.subspan(1, 1), "|") ||
        !any_row_has(rows.last(1), "|_")) {
        return std::nullopt;
    }
    try {
        return Reading{.maze = read_underscores({rows.begin(), rows.end()}), .alphabet = "|_"};
    } catch (const engine::Error& error) {
        return Reading{.fault = error.message(), .misfit = 2, .alphabet = "|_"};
    }
}

}  // namespace catmaze
