#include "game/maze/solvers/search.hpp"

namespace catmaze {

std::string letters_of(const Route& route) {
    std::string letters;
    letters.reserve(route.moves.size());
    for (const Direction move : route.moves) {
        letters += letter_of(move);
    }
    return letters;
}

std::vector<Point> tiles_of(const Route& route, Point start) {
    std::vector<Point> tiles;
    tiles.reserve(route.moves.size() + 1);
    tiles.push_back(start);
    for (const Direction move : route.moves) {
        tiles.push_back(tiles.back() + move);
    }
    return tiles;
}

}  // namespace catmaze
