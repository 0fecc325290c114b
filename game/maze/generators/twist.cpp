#include "game/maze/generators/twist.hpp"

#include <algorithm>
#include <cstdlib>
#include <vector>

#include "game/maze/tiles/distance_map.hpp"

namespace catmaze {
namespace {

std::vector<Point> tiles_to_the_goal(const Maze& maze) {
    const DistanceMap to_goal(maze.grid(), maze.goal());
    std::vector<Point> tiles{maze.start};
    while (tiles.back() != maze.goal()) {
        const WayList ways = maze.board().ways(tiles.back());
        const auto distance_after = [&to_goal](Way way) { return to_goal.at(way.to); };
        tiles.push_back(std::ranges::min(ways, {}, distance_after).to);
    }
    return tiles;
}

/// Cells have two odd coordinates, and the tiles that join them have one.
bool is_between_cells(Point tile) {
    return (tile.x + tile.y) % 2 == 1;
}

/// The gate bars the route, and its key lies in a dead end that is a short walk off it.
void add_key_and_gate(Maze& maze) {
    constexpr int wanted_detour = 8;
    const std::vector<Point> route = tiles_to_the_goal(maze);
    const std::size_t late = route.size() * 3 / 4;
    const Point gate = route[is_between_cells(route[late]) ? late : late - 1];

    Grid shut = maze.grid();
    shut.set(gate, Tile::Wall);
    const DistanceMap from_start(shut, maze.start);
    const DistanceMap to_gate(maze.grid(), gate);
    const auto miss_of = [&](Point tile) {
        const int detour = from_start.at(tile) + to_gate.at(tile) - to_gate.at(maze.start);
        return std::abs(detour - wanted_detour);
    };

    std::vector<Point> dead_ends;
    shut.each_place([&](Point tile) {
        if (tile != maze.start && maze.board().ways(tile).size() == 1 &&
            from_start.at(tile) != DistanceMap::unreachable) {
            dead_ends.push_back(tile);
        }
    });
    const Point key = dead_ends.empty() ? route[1] : std::ranges::min(dead_ends, {}, miss_of);

    constexpr std::uint8_t gold = 2;
    maze.grid().pieces.set(gate, Piece{Piece::Kind::Door, gold});
    maze.grid().pieces.set(key, Piece{Piece::Kind::Key, gold});
}

struct Shortcut {
    Point wall;
    Direction way;
    int saving;
};

std::vector<Shortcut> shortcuts_through_walls(const Maze& maze) {
    const Grid& grid = maze.grid();
    const DistanceMap from_start(grid, maze.start);
    const DistanceMap to_goal(grid, maze.goal());
    std::vector<Shortcut> shortcuts;
    grid.each_place([&](Point cell) {
        for (const Direction way : all_directions) {
            const Point wall = cell + way;
            if (is_between_cells(wall) && grid.contains(wall + way) && !grid.is_open(wall)) {
                const int moves = from_start.at(cell) + 2 + to_goal.at(wall + way);
                shortcuts.push_back({wall, way, to_goal.at(maze.start) - moves});
            }
        }
    });
    return shortcuts;
}

/// One flap is a shortcut, and another would be one if it did not face the wrong way. Both go
/// through walls, so every corridor can still be walked both ways.
void add_flaps(Maze& maze) {
    const auto add = [&maze](Point wall, Direction way) {
        maze.grid().set(wall, Tile::Floor);
        maze.grid().pieces.set(wall, Piece{Piece::Kind::Flap, static_cast<std::uint8_t>(way)});
    };
    constexpr int wanted_saving = 8;
    const std::vector<Shortcut> shortcuts = shortcuts_through_walls(maze);
    const Shortcut tempting = std::ranges::max(shortcuts, {}, &Shortcut::saving);
    const Shortcut useful = std::ranges::min(shortcuts, {}, [](const Shortcut& shortcut) {
        return std::abs(shortcut.saving - wanted_saving);
    });
    add(tempting.wall, opposite(tempting.way));
    add(useful.wall, useful.way);
}

/// It starts short of its hole, which is shut, so that it has somewhere to run and be cornered.
void let_mouse_run(Maze& maze) {
    const std::vector<Point> route = tiles_to_the_goal(maze);
    maze.grid().set(route.back(), Tile::Wall);
    maze.goals.front() = route[route.size() * 2 / 3];
    maze.grid().pieces.mouse_runs = true;
}

}  // namespace

void add_twist(Maze& maze, Twist twist) {
    switch (twist) {
        case Twist::Key:
            return add_key_and_gate(maze);
        case Twist::Flap:
            return add_flaps(maze);
        case Twist::Runner:
            return let_mouse_run(maze);
        case Twist::None:
            break;
    }
}

}  // namespace catmaze
