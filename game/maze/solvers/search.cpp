#include "game/maze/solvers/search.hpp"

namespace catmaze {

double distance(Heuristic heuristic, Point from, Point to) {
    const Point gap = to - from;
    switch (heuristic) {
        case Heuristic::Manhattan:
            return manhattan(from, to);
        case Heuristic::Euclidean:
            // Unlike `std::hypot`, a square root is rounded alike everywhere.
            return std::sqrt(gap.x * gap.x + gap.y * gap.y);
        case Heuristic::Zero:
            break;
    }
    return 0;
}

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
