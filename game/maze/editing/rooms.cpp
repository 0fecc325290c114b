#include "game/maze/editing/rooms.hpp"

#include <algorithm>

namespace catmaze {

Maze empty_room(Size tiles) {
    if (tiles.width == 1) {
        return {Grid(tiles, Tile::Floor), {0, 0}, {0, tiles.height - 1}};
    }
    const Point start{tiles.width / 6, tiles.height / 2};
    return {Grid(tiles, Tile::Floor), start, {tiles.width - 1 - start.x, start.y}};
}

Maze walled_room(Size tiles) {
    Maze room{Grid(tiles, Tile::Wall), {1, tiles.height / 2}, {tiles.width - 2, tiles.height / 2}};
    for (const Point tile : points_in(room.grid().interior())) {
        room.grid().set(tile, Tile::Floor);
    }
    return room;
}

Maze resized(const Maze& maze, Size tiles) {
    Maze room = walled_room(tiles);
    room.grid().scene = maze.scene();
    const Size old = maze.grid().size();
    const engine::Rect kept{1, 1, std::min(old.width, tiles.width) - 2,
                            std::min(old.height, tiles.height) - 2};
    for (const Point tile : points_in(kept)) {
        room.grid().set(tile, maze.grid().at(tile));
    }

    const auto inside = [tiles](Point place) {
        return Point{std::clamp(place.x, 1, tiles.width - 2),
                     std::clamp(place.y, 1, tiles.height - 2)};
    };
    room.start = inside(maze.start);
    room.goals.front() = inside(maze.goal());
    if (room.goal() == room.start) {
        room.goals.front().x += room.goal().x > 1 ? -1 : 1;
    }
    room.grid().set(room.start, Tile::Floor);
    room.grid().set(room.goal(), Tile::Floor);

    const auto stays = [&](Point place) {
        return kept.contains(place) && place != room.start && place != room.goal();
    };
    room.grid().pieces.mouse_runs = maze.pieces().mouse_runs;
    for (const auto& [place, piece] : maze.pieces().placed()) {
        // A box goes with its twin.
        const bool is_kept = piece.kind == Piece::Kind::Box
                                 ? std::ranges::all_of(maze.pieces().places_of(piece), stays)
                                 : stays(place);
        if (is_kept) {
            room.grid().pieces.set(place, piece);
        }
    }
    return room;
}

}  // namespace catmaze
