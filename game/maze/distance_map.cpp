#include "game/maze/distance_map.hpp"

#include "game/maze/solvers/frontier.hpp"

namespace catmaze {

DistanceMap::DistanceMap(const Grid& grid, Point target, Count count)
    : stride_(grid.stride()), distances_(grid.padded().size(), unreachable) {
    Frontier<Direction> frontier(distances_.size());
    frontier.open(grid.index_of(target), Direction::Right, 0, 0);
    while (const auto nearest = frontier.take()) {
        const Point place = grid.place_of(nearest->node);
        distances_[nearest->node] = nearest->g;
        const int g = nearest->g + (count == Count::Cost ? cost_to_enter(grid.at(place)) : 1);
        for (const Direction move : grid.exits(place)) {
            if (frontier.improves(grid.index_of(place + move), g)) {
                frontier.open(grid.index_of(place + move), move, g, g);
            }
        }
    }
}

}  // namespace catmaze
