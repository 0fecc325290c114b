#include "game/rules/chase/arena.hpp"

#include "game/maze/generators/generate.hpp"
#include "game/maze/tiles/distance_map.hpp"
#include "game/rules/chase/wave_rules.hpp"

namespace catmaze {
namespace {

std::vector<Point> cells_of(const Grid& grid) {
    std::vector<Point> cells;
    for (int y = 1; y < grid.size().height; y += 2) {
        for (int x = 1; x < grid.size().width; x += 2) {
            cells.push_back({x, y});
        }
    }
    return cells;
}

void open_a_wall(Grid& grid, Point cell, Rng& dice) {
    DirectionList walls;
    for (const Direction side : all_directions) {
        if (!grid.is_open(cell + side) && grid.contains(cell + side + side)) {
            walls.add(side);
        }
    }
    if (!walls.empty()) {
        grid.set(cell + dice.pick(walls), Tile::Floor);
    }
}

Grid looping_grid(Size cells, Rng& dice) {
    constexpr int percent_of_extra_openings = 22;
    Maze maze =
        generate({.generator = &parse_generator("kruskal"), .cells = cells, .seed = dice.next()});
    maze.grid().set(maze.start, Tile::Wall);
    maze.grid().set(maze.goal(), Tile::Wall);
    for (const Point cell : cells_of(maze.grid())) {
        const unsigned exits = maze.grid().exits(cell).size();
        if (exits == 1 || (exits == 2 && dice.percent(percent_of_extra_openings))) {
            open_a_wall(maze.grid(), cell, dice);
        }
    }
    return std::move(maze.grid());
}

/// Takes `count` cells out of `free`, each at least `distance` moves from both cats.
std::vector<Point> take_far_cells(std::vector<Point>& free, const Arena& arena, int count,
                                  int distance, Rng& dice) {
    const DistanceMap first(arena.grid, arena.cats.front());
    const DistanceMap second(arena.grid, arena.cats.back());
    std::vector<Point> far = free;
    std::erase_if(far,
                  [&](Point cell) { return std::min(first.at(cell), second.at(cell)) < distance; });

    std::vector<Point> taken;
    while (std::ssize(taken) < count) {
        taken.push_back(dice.take(far));
        std::erase(free, taken.back());
    }
    return taken;
}

}  // namespace

Arena Arena::of(ChaseCode code, int wave) {
    constexpr int mouse_start_distance = 7;
    constexpr int catnip_distance = 5;
    const WaveRules rules = WaveRules::of(wave, false);
    Rng dice(Rng(code.seed).next() + static_cast<std::uint64_t>(wave));

    Arena arena{looping_grid(rules.cells, dice)};
    const Point home{rules.cells.width / 2 * 2 - 1, arena.grid.size().height - 2};
    arena.cats = {home, home + Point{2, 0}};

    std::vector<Point> free = cells_of(arena.grid);
    arena.dogs = take_far_cells(free, arena, rules.dogs, fair_start_distance, dice);
    arena.mice = take_far_cells(free, arena, rules.mice, mouse_start_distance, dice);
    arena.catnips = take_far_cells(free, arena, rules.catnips, catnip_distance, dice);
    for (int count = 0; count < rules.mud_tiles; ++count) {
        const Point cell = dice.take(free);
        arena.grid.set(cell + dice.pick(arena.grid.exits(cell)), Tile::Mud);
    }
    return arena;
}

}  // namespace catmaze
