#include "game/maze/course/tile_space.hpp"

#include <algorithm>
#include <cmath>

namespace catmaze {

TileSpace::TileSpace(const Maze& maze, const SearchChoice& choice)
    : PlaceSpace(maze, choice),
      grid_(maze.grid),
      tiles_(maze.grid.padded().data()),
      rules_(choice.rules),
      steps_(choice.rules.step_costs.value_or(StepCosts{exact_one, exact_root_two})) {}

Cost TileSpace::guess(int from, int to) const {
    const Point apart = grid_.place_of(to) - grid_.place_of(from);
    const int longer = std::max(std::abs(apart.x), std::abs(apart.y));
    const int shorter = std::min(std::abs(apart.x), std::abs(apart.y));
    switch (heuristic()) {
        case Heuristic::Manhattan:
            return steps_.straight * (longer + shorter);
        case Heuristic::Octile:
            return steps_.straight * (longer - shorter) +
                   std::min(steps_.diagonal, 2 * steps_.straight) * shorter;
        case Heuristic::Chebyshev:
            return steps_.straight * longer;
        case Heuristic::Euclidean:
            return static_cast<Cost>(static_cast<double>(steps_.straight) * length(to_vec2(apart)));
        default:
            return 0;
    }
}

void TileSpace::list_edges(int node, std::optional<int> /*parent*/, std::vector<Edge>& edges) {
    list_steps(node, edges);
    for (Edge& edge : edges) {
        edge.cost *= cost_of_tile(edge.to);
    }
}

void TileSpace::list_edges_into(int node, std::vector<Edge>& edges) {
    list_steps(node, edges);
    for (Edge& edge : edges) {
        edge.cost *= cost_of_tile(node);
    }
}

void TileSpace::list_steps(int node, std::vector<Edge>& edges) const {
    edges.clear();
    for (const Direction direction : rules_.order.value_or(all_directions)) {
        if (const int next = node + offset(direction).x + offset(direction).y * grid_.stride();
            is_open(next)) {
            edges.push_back({next, steps_.straight});
        }
    }
    for (const Point move : diagonal_moves) {
        if (rules_.diagonals && can_go_diagonally(node, move.x, move.y * grid_.stride())) {
            edges.push_back({node + move.x + move.y * grid_.stride(), steps_.diagonal});
        }
    }
}

int TileSpace::cost_of_tile(int node) const {
    const int painted = maze().terrain.empty() ? 0 : maze().terrain_at(grid_.place_of(node));
    return painted != 0 ? painted : cost_to_enter(tiles_[node]);
}

}  // namespace catmaze
