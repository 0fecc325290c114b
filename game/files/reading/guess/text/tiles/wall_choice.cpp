#include "game/files/reading/guess/text/tiles/wall_choice.hpp"

#include "game/files/reading/guess/weights.hpp"

namespace catmaze {
namespace {

using engine::Error;
using engine::message;

std::string shown(char symbol) {
    if (symbol == symbol::block || symbol == symbol::square) {
        return symbol == symbol::block ? "█" : "■";
    }
    return {symbol};
}

std::vector<WallChoice> choose_digit(Rows rows, bool ends_are_stated) {
    const auto choice = [](bool one, double doubt) {
        return WallChoice{
            one ? '1' : '0', doubt, {message("guess.digit", one ? 1 : 0, one ? 0 : 1)}};
    };
    const WallDigit digit = guess_wall_digit(rows);
    std::vector choices{choice(digit != WallDigit::Zero, 0)};
    if (digit == WallDigit::Either || ends_are_stated) {
        choices.push_back(choice(digit == WallDigit::Zero,
                                 digit == WallDigit::Either ? 0 : weights::unlikely_digit));
    }
    return choices;
}

Error two_walls(std::string symbols, const Alphabet& alphabet) {
    symbols.resize(2);
    std::ranges::stable_sort(symbols, {},
                             [&alphabet](char symbol) { return alphabet.first_line(symbol); });
    return Error("error.two_walls", shown(symbols[0]), alphabet.first_line(symbols[0]),
                 shown(symbols[1]), alphabet.first_line(symbols[1]));
}

/// With two kinds of floor and no wall, one of them is the wall if it goes round the maze.
WallChoice choose_among_floors(Rows rows, const Alphabet& alphabet) {
    const std::string floors = alphabet.used(floor_symbols);
    if (floors.size() < 2) {
        return {};
    }
    for (const char symbol : floors) {
        if (is_one_of(symbol, "0O") && has_outer_wall(tiles_with_wall(rows, symbol).grid())) {
            return {symbol, 0, {message("guess.wall", shown(symbol))}};
        }
    }
    throw two_walls(floors, alphabet);
}

}  // namespace

std::vector<WallChoice> choose_wall(Rows rows, const Alphabet& alphabet,
                                    std::optional<char32_t> named, bool ends_are_stated) {
    if (named) {
        const bool is_digit = *named == U'0' || *named == U'1';
        const char wall = is_digit ? static_cast<char>(*named) : symbol::named_wall;
        if (!alphabet.has(wall)) {
            throw Error("error.no_such_wall");
        }
        return {{wall}};
    }

    const std::string walls = alphabet.walls();
    if (walls.size() > 1) {
        throw two_walls(walls, alphabet);
    }
    if (walls.empty()) {
        return {choose_among_floors(rows, alphabet)};
    }
    if (walls == "1" && alphabet.has('0')) {
        return choose_digit(rows, ends_are_stated);
    }
    return {{walls.front()}};
}

}  // namespace catmaze
