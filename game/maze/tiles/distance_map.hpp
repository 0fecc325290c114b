#pragma once

#include "game/maze/basics/flood.hpp"
#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// How many moves it is from every tile of a small grid to one of them.
class DistanceMap {
public:
    static constexpr int unreachable = Flood<int>::unreached;

    DistanceMap(const Grid& grid, Point target)
        : stride_(grid.stride()), moves_(grid.padded().size()) {
        moves_.offer(grid.index_of(target), 0);
        moves_.spread([&grid](int node, auto visit) {
            const Point place = grid.place_of(node);
            for (const Direction move : grid.exits(place)) {
                visit(grid.index_of(place + move), 1);
            }
        });
    }

    /// `place` is in the grid, or just beside it.
    int at(Point place) const { return moves_.cost((place.y + 1) * stride_ + place.x + 1); }

private:
    int stride_;
    Flood<int> moves_;
};

}  // namespace catmaze
