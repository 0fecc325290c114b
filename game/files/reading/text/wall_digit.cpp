#include "game/files/reading/text/text_readers.hpp"
#include "game/maze/solvers/distance_map.hpp"

namespace catmaze {
namespace {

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

/// A small field may have just two ones on its edge by chance. They are then no entrance and exit,
/// for no way of ones joins them.
bool are_chance_gaps(const SymbolRows& rows, Size size) {
    constexpr int largest_side = 8;
    if (std::max(size.width, size.height) > largest_side) {
        return false;
    }
    Grid ones(size, Tile::Wall);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            ones.set({x, y}, symbol_at(rows, {x, y}) == '1' ? Tile::Floor : Tile::Wall);
        }
    }
    const std::vector<Point> gaps = gaps_in_border(ones).value_or(std::vector<Point>{});
    return gaps.size() == 2 &&
           DistanceMap(ones, gaps.front()).at(gaps.back()) == DistanceMap::unreachable;
}

}  // namespace

char guess_wall_digit(const SymbolRows& rows, bool marked) {
    const Size size{static_cast<int>(widest(rows)), static_cast<int>(rows.size())};
    if (count_border_gaps(rows, size, '1') <= 2) {
        return '1';
    }
    if (const int gaps = count_border_gaps(rows, size, '0');
        gaps <= 2 && !is_open_field(rows, size, marked || gaps == 2) &&
        (marked || !are_chance_gaps(rows, size))) {
        return '0';
    }
    const bool corners_are_ones =
        symbol_at(rows, {0, 0}) == '1' && symbol_at(rows, {size.width - 1, size.height - 1}) == '1';
    return !marked && corners_are_ones ? '0' : '1';
}

}  // namespace catmaze
