#include "game/search/core/route.hpp"

namespace catmaze {

std::string letters_of(const Route& route) {
    std::string letters;
    letters.reserve(route.moves.size());
    for (const Exit move : route.moves) {
        letters += letter_of(direction_of(move));
    }
    return letters;
}

std::vector<Point> places_along(const Board& board, const Route& route, Point start) {
    std::vector<Point> passed;
    passed.reserve(route.moves.size() + 1);
    passed.push_back(start);
    for (const Exit move : route.moves) {
        passed.push_back(board.way(passed.back(), move).to);
    }
    return passed;
}

}  // namespace catmaze
