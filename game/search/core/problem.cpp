#include "game/search/core/problem.hpp"

#include <algorithm>

namespace catmaze {

Route Problem::route_through(std::span<const int> nodes) {
    Route route;
    route.moves.reserve(nodes.size());
    std::vector<Edge> moves;
    Cost cost = 0;
    for (std::size_t index = 1; index < nodes.size(); ++index) {
        list_moves(nodes[index - 1], nodes[index], moves);
        for (const Edge move : moves) {
            route.moves.push_back(move.exit);
            cost += move.cost;
        }
    }
    route.cost = value_of(cost);
    return route;
}

void Problem::list_moves(int from, int to, std::vector<Edge>& moves) {
    list_edges(from, std::nullopt, moves);
    std::erase_if(moves, [to](Edge edge) { return edge.to != to; });
    moves = {std::ranges::min(moves, {}, &Edge::cost)};
}

}  // namespace catmaze
