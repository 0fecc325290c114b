#include <array>

#include "game/files/reading/text_readers.hpp"

namespace catmaze {
namespace {

using engine::Error;
using engine::message;

/// Which symbols a maze uses, and its size.
class Census {
public:
    explicit Census(const SymbolRows& rows) {
        std::size_t width = 0;
        for (const SymbolRow& row : rows) {
            width = std::max(width, row.symbols.size());
            for (const char symbol : row.symbols) {
                int& line = first_line_[static_cast<unsigned char>(symbol)];
                line = line == 0 ? row.line : line;
            }
        }
        if (width == 0) {
            throw Error("error.not_a_maze");
        }
        check_tile_limit(static_cast<std::int64_t>(width), std::ssize(rows));
        size_ = {static_cast<int>(width), static_cast<int>(rows.size())};
    }

    Size size() const { return size_; }
    int first_line(char symbol) const { return first_line_[static_cast<unsigned char>(symbol)]; }
    bool has(char symbol) const { return first_line(symbol) != 0; }
    bool has_any(auto wanted) const {
        for (char symbol = 1; symbol < '\x7f'; ++symbol) {
            if (has(symbol) && wanted(symbol)) {
                return true;
            }
        }
        return false;
    }

private:
    std::array<int, 256> first_line_{};
    Size size_;
};

std::string shown(char symbol) {
    if (symbol == symbol::block || symbol == symbol::square) {
        return symbol == symbol::block ? "█" : "■";
    }
    return {symbol};
}

char symbol_at(const SymbolRows& rows, Point place) {
    const bool inside = place.y >= 0 && place.y < std::ssize(rows) && place.x >= 0 &&
                        place.x < std::ssize(rows[place.y].symbols);
    return inside ? rows[place.y].symbols[place.x] : ' ';
}

/// Whether the stars lead away from the start and up to the goal, as `solve` draws them.
bool stars_are_a_route(const SymbolRows& rows) {
    int ends_touched = 0;
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y].symbols); ++x) {
            const auto star_beside = [&](Direction side) {
                return symbol_at(rows, Point{x, y} + side) == '*';
            };
            const bool is_end = rows[y].symbols[x] == 'S' || rows[y].symbols[x] == 'E';
            ends_touched += is_end && std::ranges::any_of(all_directions, star_beside) ? 1 : 0;
        }
    }
    return ends_touched == 2;
}

char choose_wall(TileRows& found, const Census& census, std::optional<char32_t> named) {
    if (named) {
        const char wall =
            *named == U'0' || *named == U'1' ? static_cast<char>(*named) : symbol::named_wall;
        if (!census.has(wall)) {
            throw Error("error.no_such_wall");
        }
        return wall;
    }

    std::string walls;
    std::ranges::copy_if(wall_symbols, std::back_inserter(walls),
                         [&](char symbol) { return census.has(symbol); });
    walls += census.has('1') ? "1" : "";
    if (walls == "#*" && stars_are_a_route(found.rows)) {
        found.guesses.push_back(message("guess.route"));
        return '#';
    }
    if (walls.size() > 1) {
        throw Error("error.two_walls", shown(walls[0]), census.first_line(walls[0]),
                    shown(walls[1]), census.first_line(walls[1]));
    }

    const bool marked = census.has_any(is_start_symbol) || census.has_any(is_goal_symbol);
    if (walls == "1") {
        const char digit = census.has('0') ? guess_wall_digit(found.rows, marked) : '1';
        found.guesses.push_back(message("guess.digit", shown(digit), digit == '1' ? "0" : "1"));
        return digit;
    }
    const bool is_ground = census.has('.') || census.has('0') || census.has('~') || census.has('-');
    if (walls.empty() && !is_ground &&
        !(census.has('S') && census.has('E') && census.size().area() == 2)) {
        throw Error("error.not_a_maze");
    }
    return walls.empty() ? '#' : walls.front();
}

void check_row_lengths(TileRows& found, Size size, bool is_matrix) {
    const auto is_short = [size](const SymbolRow& row) {
        return std::ssize(row.symbols) < size.width;
    };
    const auto first_short = std::ranges::find_if(found.rows, is_short);
    if (first_short == found.rows.end()) {
        return;
    }
    if (is_matrix) {
        throw Error("error.row_length", first_short->line, first_short->symbols.size(), size.width);
    }
    found.guesses.push_back(message("guess.padded", first_short->line));
}

bool is_mark(char symbol) {
    return is_start_symbol(symbol) || is_goal_symbol(symbol);
}

/// With `digit` for the wall, marks aside. Where it makes no border at all, there are too many.
int count_border_gaps(const SymbolRows& rows, Size size, char digit) {
    Grid ring(size, Tile::Wall);
    for (const Point place : perimeter({0, 0, size.width, size.height})) {
        const char symbol = symbol_at(rows, place);
        ring.set(place, symbol != digit && !is_mark(symbol) ? Tile::Floor : Tile::Wall);
    }
    const auto gaps = gaps_in_border(ring);
    return gaps ? static_cast<int>(gaps->size()) : std::numeric_limits<int>::max();
}

/// A textbook's grid of a few ones in a field of zeros has an edge of zeros too. But it starts in
/// a corner, which a border would seal off; or else it gives no ends, and has too few ones to be
/// the passages of a maze.
bool is_open_field(const SymbolRows& rows, Size size, bool has_ends) {
    for (const int y : {0, size.height - 1}) {
        if (is_mark(symbol_at(rows, {0, y})) || is_mark(symbol_at(rows, {size.width - 1, y}))) {
            return true;
        }
    }
    std::int64_t ones = 0;
    for (const SymbolRow& row : rows) {
        ones += std::ranges::count(row.symbols, '1');
    }
    return !has_ends && 2 * ones < Size{size.width - 2, size.height - 2}.area();
}

}  // namespace

char guess_wall_digit(const SymbolRows& rows, bool marked) {
    const Size size = Census(rows).size();
    if (count_border_gaps(rows, size, '1') <= 2) {
        return '1';
    }
    if (const int gaps = count_border_gaps(rows, size, '0');
        gaps <= 2 && !is_open_field(rows, size, marked || gaps == 2)) {
        return '0';
    }
    const bool corners_are_ones =
        symbol_at(rows, {0, 0}) == '1' && symbol_at(rows, {size.width - 1, size.height - 1}) == '1';
    return !marked && corners_are_ones ? '0' : '1';
}

Sketch read_tile_rows(TileRows found, std::optional<char32_t> wall) {
    const Census census(found.rows);
    const char wall_symbol = choose_wall(found, census, wall);
    check_row_lengths(found, census.size(), census.has('0') && census.has('1'));
    const bool pacman = census.has('%') && census.has('P') && !census.has('S');
    if (pacman) {
        found.guesses.push_back(message("guess.pacman"));
    }

    Sketch sketch{Grid(census.size(), Tile::Floor)};
    sketch.guesses = std::move(found.guesses);
    for (int y = 0; y < census.size().height; ++y) {
        const SymbolRow& row = found.rows[y];
        for (int x = 0; x < std::ssize(row.symbols); ++x) {
            const char symbol = row.symbols[x];
            if (symbol == wall_symbol || symbol == '~') {
                sketch.grid.set({x, y}, symbol == '~' ? Tile::Mud : Tile::Wall);
            } else if (pacman && symbol != 'P') {
                note_mark(sketch, symbol == '.' ? 'E' : ' ', {x, y}, row.line);
            } else {
                note_mark(sketch, symbol, {x, y}, row.line);
            }
        }
    }
    return sketch;
}

}  // namespace catmaze
