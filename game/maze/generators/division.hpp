#pragma once

#include "game/maze/carving/carver.hpp"

namespace catmaze {

/// Builds a wall `length` cells long from the tile `first`, with a door at one of those cells.
template <class Observer>
void build_wall(Carver<Observer>& maze, Rng& rng, Point first, Direction along, int length) {
    const int door = rng.below(length);
    Point place = first;
    Point doorway;
    for (int tile = 0; tile < 2 * length - 1; ++tile) {
        if (tile == 2 * door) {
            doorway = place;
        } else {
            maze.set(place, Tile::Wall);
        }
        place = place + along;
    }
    maze.step(CarveStep::Build, {doorway.x / 2, doorway.y / 2});
}

/// Starts from one empty room and builds walls instead of carving. It splits a room with a wall
/// that has one door, then does the same to both halves, until all are one cell wide.
template <class Observer>
void division(Carver<Observer>& maze, Rng& rng) {
    maze.clear();
    maze.step(CarveStep::Begin, {0, 0});

    std::vector<engine::Rect> rooms{{0, 0, maze.cells().width, maze.cells().height}};
    while (!rooms.empty()) {
        const auto [x, y, width, height] = rooms.back();
        rooms.pop_back();
        if (width < 2 || height < 2) {
            continue;
        }

        // Cutting across the longer side keeps the rooms from growing thin.
        const bool upright = width == height ? rng.coin() : width > height;
        if (upright) {
            const int cut = 1 + rng.below(width - 1);
            build_wall(maze, rng, tile_of({x + cut, y}) + Direction::Left, Direction::Down, height);
            rooms.push_back({x + cut, y, width - cut, height});
            rooms.push_back({x, y, cut, height});
        } else {
            const int cut = 1 + rng.below(height - 1);
            build_wall(maze, rng, tile_of({x, y + cut}) + Direction::Up, Direction::Right, width);
            rooms.push_back({x, y + cut, width, height - cut});
            rooms.push_back({x, y, width, cut});
        }
    }
}

}  // namespace catmaze
