#include "game/maze/solvers/search.hpp"

namespace catmaze {

double distance(Places places, Heuristic heuristic, Point from, Point to) {
    switch (heuristic) {
        case Heuristic::Manhattan:
            return places.fewest_moves(from, to);
        case Heuristic::Euclidean:
            return places.straight_distance(from, to);
        default:
            return 0;
    }
}

std::string letters_of(const Route& route) {
    std::string letters;
    letters.reserve(route.moves.size());
    for (const Exit move : route.moves) {
        letters += letter_of(direction_of(move));
    }
    return letters;
}

std::vector<Point> places_along(Places places, const Route& route, Point start) {
    std::vector<Point> passed;
    passed.reserve(route.moves.size() + 1);
    passed.push_back(start);
    for (const Exit move : route.moves) {
        passed.push_back(places.way(passed.back(), move).to);
    }
    return passed;
}

}  // namespace catmaze
