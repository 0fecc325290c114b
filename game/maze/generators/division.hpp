#pragma once

#include "game/maze/generators/carver.hpp"

namespace catmaze {

/// Starts from one empty room and builds walls instead of carving. It splits a room with a wall
/// that has one door, then does the same to both halves, until all are one cell wide.
template <class Observer>
void division(Carver<Observer>& maze, Rng& rng) {
    maze.clear();
    maze.step(CarveStep::Begin, {0, 0});

    std::vector<engine::Rect> rooms{{0, 0, maze.cells().width, maze.cells().height}};
    while (!rooms.empty()) {
        const engine::Rect room = rooms.back();
        rooms.pop_back();
        if (room.width < 2 || room.height < 2) {
            continue;
        }

        // Cutting across the longer side keeps the rooms from growing thin.
        const bool upright = room.width == room.height ? rng.coin() : room.width > room.height;
        const int cut = 1 + rng.below((upright ? room.width : room.height) - 1);
        const int length = upright ? room.height : room.width;
        const int door = rng.below(length);

        const engine::Rect first{room.x, room.y, upright ? cut : room.width,
                                 upright ? room.height : cut};
        const engine::Rect second =
            upright ? engine::Rect{first.right(), room.y, room.width - cut, room.height}
                    : engine::Rect{room.x, first.bottom(), room.width, room.height - cut};
        Point place = tile_of(second.corner()) + (upright ? Direction::Left : Direction::Up);
        for (int tile = 0; tile < 2 * length - 1; ++tile) {
            if (tile != 2 * door) {
                maze.set(place, Tile::Wall);
            }
            place = place + (upright ? Direction::Down : Direction::Right);
        }
        maze.step(CarveStep::Build, second.corner() + (upright ? Point{0, door} : Point{door, 0}));
        rooms.push_back(second);
        rooms.push_back(first);
    }
}

}  // namespace catmaze
