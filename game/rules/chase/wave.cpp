#include "game/rules/chase/wave.hpp"

#include "engine/core/clock.hpp"
#include "game/maze/distance_map.hpp"
#include "game/maze/generate.hpp"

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
    maze.grid.set(maze.start, Tile::Wall);
    maze.grid.set(maze.goal, Tile::Wall);
    for (const Point cell : cells_of(maze.grid)) {
        const unsigned exits = maze.grid.exits(cell).size();
        if (exits == 1 || (exits == 2 && dice.percent(percent_of_extra_openings))) {
            open_a_wall(maze.grid, cell, dice);
        }
    }
    return std::move(maze.grid);
}

/// Takes `count` cells out of `free`, each at least `distance` moves from both cats.
std::vector<Point> take_far_cells(std::vector<Point>& free, const Arena& arena, int count,
                                  int distance, Rng& dice) {
    const DistanceMap first(arena.grid, arena.cats.front(), DistanceMap::Count::Moves);
    const DistanceMap second(arena.grid, arena.cats.back(), DistanceMap::Count::Moves);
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

WaveRules WaveRules::of(int wave, bool relaxed) {
    const int step = std::min(wave, hardest_wave) - 1;
    const int pace = relaxed ? 70 : 100;
    const auto speed = [pace](int parts) { return parts * pace / 100; };
    const auto tenths = [pace](int count) { return count * engine::ticks_per_second * 10 / pace; };
    return {
        .cells = {std::min(8 + step / 2, 11), std::min(6 + step / 3, 8)},
        .mice = std::min(3 + (step + 1) / 2, 8),
        .dogs = std::min(1 + (step + 1) / 2, 3),
        .catnips = step < 3 ? 1 : 2,
        .mud_tiles = std::min(2 + step, 9),
        .cat_speed = speed(540),
        .catnip_speed = speed(720),
        .dog_speed = speed(130 + 36 * step),
        .strolling_speed = speed(160 + 9 * step),
        .fleeing_speed = speed(std::min(220 + 30 * step, 520)),
        .clock = tenths(600),
        .safe_start = tenths(30),
        .hunt = tenths(50 + 6 * step),
        .nap = tenths(76 - 4 * step),
        .warning = tenths(12),
        .catnip_time = tenths(50),
        .combo_time = tenths(40),
        .stamina = tenths(30 + step),
    };
}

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
