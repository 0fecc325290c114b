#pragma once

#include <limits>
#include <vector>

#include "game/maze/grid.hpp"

namespace catmaze {

/// How far it is from every tile of a small grid to one of them, by the best way.
class DistanceMap {
public:
    enum class Count { Moves, Cost };

    static constexpr int unreachable = std::numeric_limits<int>::max();

    DistanceMap(const Grid& grid, Point target, Count count);

    /// `place` is in the grid, or just beside it.
    int at(Point place) const { return distances_[(place.y + 1) * stride_ + place.x + 1]; }

private:
    int stride_;
    std::vector<int> distances_;
};

}  // namespace catmaze
