#include <array>

#include "game/files/reading/text/text_readers.hpp"

namespace catmaze {
namespace {

using engine::Error;
using engine::message;

/// Which symbols a maze uses, and its size.
class Census {
public:
    explicit Census(const SymbolRows& rows) {
        const std::size_t width = widest(rows);
        for (const SymbolRow& row : rows) {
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

}  // namespace

ParsedMaze read_tile_rows(TileRows found, std::optional<char32_t> wall) {
    const Census census(found.rows);
    const char wall_symbol = choose_wall(found, census, wall);
    check_row_lengths(found, census.size(), census.has('0') && census.has('1'));
    const bool pacman = census.has('%') && census.has('P') && !census.has('S');
    if (pacman) {
        found.guesses.push_back(message("guess.pacman"));
    }

    ParsedMaze parsed{Grid(census.size(), Tile::Floor)};
    parsed.guesses = std::move(found.guesses);
    for (int y = 0; y < census.size().height; ++y) {
        const SymbolRow& row = found.rows[y];
        for (int x = 0; x < std::ssize(row.symbols); ++x) {
            const char symbol = row.symbols[x];
            if (symbol == wall_symbol || symbol == '~') {
                parsed.grid.set({x, y}, symbol == '~' ? Tile::Mud : Tile::Wall);
            } else if (pacman && symbol != 'P') {
                note_mark(parsed, symbol == '.' ? 'E' : ' ', {x, y}, row.line);
            } else {
                note_mark(parsed, symbol, {x, y}, row.line);
            }
        }
    }
    return parsed;
}

}  // namespace catmaze
