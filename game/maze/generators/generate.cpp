#include "game/maze/generators/generate.hpp"

namespace catmaze {
namespace {

/// Every generator changes about two tiles a cell.
class CarveProgress final : public CarveObserver {
public:
    CarveProgress(const Progress& progress, Size cells)
        : meter_(progress, Work::Carving, 2 * cells.area()) {}

    void changed(Point /*place*/, Tile /*tile*/) override { meter_.add(); }
    void cleared() override {}
    void stepped(CarveStep /*step*/, Point /*cell*/) override { meter_.add(0); }

private:
    ProgressMeter meter_;
};

bool is_dead_end(const Grid& grid, Point cell) {
    return grid.exits(tile_of(cell)).size() == 1;
}

/// Knocks through `percentage` of the dead ends, each of which makes a loop.
void open_loops(Grid& grid, Size cells, int percentage, Rng& rng, const Progress& progress) {
    ProgressMeter meter(progress, Work::Decorating, cells.area());
    std::vector<PackedCell> dead_ends;
    for (int y = 0; y < cells.height; ++y) {
        for (int x = 0; x < cells.width; ++x) {
            if (is_dead_end(grid, {x, y})) {
                dead_ends.emplace_back(Point{x, y});
            }
            meter.add();
        }
    }

    auto to_open = (std::ssize(dead_ends) * percentage + 50) / 100;
    while (to_open > 0 && !dead_ends.empty()) {
        const Point cell = rng.take(dead_ends).point();
        DirectionList walls;
        for (const Direction side : all_directions) {
            if (cells.contains(cell + side) && !grid.is_open(tile_of(cell) + side)) {
                walls.add(side);
            }
        }
        if (is_dead_end(grid, cell) && !walls.empty()) {
            const Direction side = rng.pick(walls);
            to_open -= is_dead_end(grid, cell + side) ? 2 : 1;
            grid.set(tile_of(cell) + side, Tile::Floor);
        }
        meter.add(0);
    }
}

void spread_mud(Maze& maze, int percentage, Rng& rng, const Progress& progress) {
    const Size size = maze.grid.size();
    ProgressMeter meter(progress, Work::Decorating, size.area());
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point place{x, y};
            const bool is_end = place == maze.start || place == maze.goal;
            if (maze.grid.is_open(place) && !is_end && rng.percent(percentage)) {
                maze.grid.set(place, Tile::Mud);
            }
            meter.add();
        }
    }
}

template <class Observer>
Maze build(const MazeCode& code, Observer& observer, void (*carve)(Carver<Observer>&, Rng&),
           const Progress& progress) {
    check_size(*code.generator, code.cells);
    const Size tiles = tiles_for(code.cells);
    Maze maze{Grid(tiles, Tile::Wall), {0, 1}, {tiles.width - 1, tiles.height - 2}};

    Rng rng(code.seed);
    Carver carver(maze.grid, observer);
    carve(carver, rng);
    maze.grid.set(maze.start, Tile::Floor);
    maze.grid.set(maze.goal, Tile::Floor);

    if (code.loops > 0) {
        open_loops(maze.grid, code.cells, code.loops, rng, progress);
    }
    if (code.mud > 0) {
        spread_mud(maze, code.mud, rng, progress);
    }
    return maze;
}

}  // namespace

Maze generate(const MazeCode& code, const Progress& progress) {
    if (progress) {
        CarveProgress observer(progress, code.cells);
        return generate(code, observer, progress);
    }
    UnwatchedCarving nobody;
    return build(code, nobody, code.generator->carve, progress);
}

Maze generate(const MazeCode& code, CarveObserver& observer, const Progress& progress) {
    return build(code, observer, code.generator->carve_watched, progress);
}

}  // namespace catmaze
