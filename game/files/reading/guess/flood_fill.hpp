#pragma once

#include <vector>

#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// Visits `first` and all that is joined to it. `claim` says whether a place belongs and is new,
/// and must remember those that it accepts.
void flood_fill(Point first, auto claim, auto visit) {
    std::vector<Point> due;
    if (claim(first)) {
        due.push_back(first);
    }
    while (!due.empty()) {
        const Point place = due.back();
        due.pop_back();
        visit(place);
        for (const Direction side : all_directions) {
            if (claim(place + side)) {
                due.push_back(place + side);
            }
        }
    }
}

/// Makes wall of all that can be reached from `first`, and returns how many tiles that was.
inline std::int64_t wall_up(Grid& grid, Point first) {
    const auto claim = [&grid](Point place) {
        const bool is_open = grid.is_open(place);
        if (is_open) {
            grid.set(place, Tile::Wall);
        }
        return is_open;
    };
    std::int64_t tiles = 0;
    flood_fill(first, claim, [&tiles](Point) { ++tiles; });
    return tiles;
}

}  // namespace catmaze
