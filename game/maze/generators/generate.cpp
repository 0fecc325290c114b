#include "game/maze/generators/generate.hpp"

#include "game/maze/cells/hex_layout.hpp"
#include "game/maze/cells/round_layout.hpp"
#include "game/maze/generators/ends.hpp"
#include "game/maze/generators/weave.hpp"

namespace catmaze {
namespace {

/// Every generator makes about two changes a cell.
class CarveProgress final : public CarveObserver {
public:
    CarveProgress(const Progress& progress, std::int64_t cells)
        : meter_(progress, Work::Carving, 2 * cells) {}

    void changed(Point /*place*/, Tile /*tile*/) override { meter_.add(); }
    void linked(Point /*cell*/, Way /*way*/) override { meter_.add(); }
    void cleared() override {}
    void stepped(CarveStep /*step*/, Point /*cell*/) override { meter_.add(0); }

private:
    ProgressMeter meter_;
};

/// Knocks through `percentage` of the dead ends, each of which makes a loop.
void open_loops(auto& carver, int percentage, Rng& rng, const Progress& progress) {
    const Size cells = carver.cells();
    ProgressMeter meter(progress, Work::Decorating, cells.area());
    std::vector<PackedCell> dead_ends;
    for (const Point cell : points_in(cells)) {
        if (carver.is_dead_end(cell)) {
            dead_ends.emplace_back(cell);
        }
        meter.add();
    }

    auto to_open = (std::ssize(dead_ends) * percentage + 50) / 100;
    while (to_open > 0 && !dead_ends.empty()) {
        const Point cell = rng.take(dead_ends).point();
        if (const auto walls = carver.walled_neighbours(cell);
            carver.is_dead_end(cell) && !walls.empty()) {
            const auto side = rng.pick(walls);
            to_open -= carver.is_dead_end(carver.neighbour(cell, side)) ? 2 : 1;
            carver.knock_through(cell, side);
        }
        meter.add(0);
    }
}

/// `ground` is the maze's grid or its graph. The ends stay dry, and so do crossings, where a bridge
/// would hide the mud.
void spread_mud(auto& ground, const Maze& maze, int percentage, Rng& rng,
                const Progress& progress) {
    const Size size = ground.size();
    ProgressMeter meter(progress, Work::Decorating, size.area());
    for (const Point place : points_in(size)) {
        const bool is_end = place == maze.start || place == maze.goal();
        if (ground.is_open(place) && !is_end && maze.board().storey(place) == Storey::Ground &&
            rng.percent(percentage)) {
            ground.set(place, Tile::Mud);
        }
        meter.add();
    }
}

/// All that follows the carving.
void furnish(Maze& maze, auto& ground, auto& carver, const MazeCode& code, Rng& rng,
             const Progress& progress) {
    place_ends(maze, code);
    if (code.loops > 0) {
        open_loops(carver, code.loops, rng, progress);
    }
    if (code.mud > 0) {
        spread_mud(ground, maze, code.mud, rng, progress);
    }
}

template <class Observer>
Maze build_tiles(const MazeCode& code, const Mask* outline, Observer& observer,
                 void (*carve)(Carver<Observer>&, Rng&), const Progress& progress) {
    Maze maze{Grid(tiles_for(outline != nullptr ? outline->size() : code.cells), Tile::Wall)};
    maze.grid().set_outlined(outline != nullptr);
    Rng rng(code.seed);
    Carver carver(maze.grid(), observer, outline);
    carve(carver, rng);
    furnish(maze, maze.grid(), carver, code, rng, progress);
    add_twist(maze, code.twist);
    return maze;
}

std::shared_ptr<const Layout> layout_for(const MazeCode& code, Rng& rng) {
    if (code.shape == Shape::Hex) {
        return std::make_shared<HexLayout>(code.cells);
    }
    if (code.shape == Shape::Round) {
        return std::make_shared<RoundLayout>(code.cells.width);
    }
    return weave(code.cells, rng);
}

Maze build_graph(const MazeCode& code, CarveObserver* observer, const Progress& progress) {
    Rng rng(code.seed);
    Maze maze(CellGraph(layout_for(code, rng), Tile::Wall));
    GraphCarver carver(*maze.cells(), observer);
    code.generator->carve_graph(carver, rng);
    furnish(maze, *maze.cells(), carver, code, rng, progress);
    return maze;
}

/// `observer` may be null.
Maze build(const MazeCode& code, CarveObserver* observer, const Progress& progress) {
    check_code(code);
    if (code.shape != Shape::Square) {
        return build_graph(code, observer, progress);
    }
    const std::optional<Mask> cells =
        code.outline != nullptr ? std::optional{cells_of(*code.outline, code.cells)} : std::nullopt;
    const Mask* const outline = cells ? &*cells : nullptr;
    if (observer != nullptr) {
        return build_tiles(code, outline, *observer, code.generator->carve_watched, progress);
    }
    UnwatchedCarving nobody;
    return build_tiles(code, outline, nobody, code.generator->carve, progress);
}

}  // namespace

Maze generate(const MazeCode& code, const Progress& progress) {
    CarveProgress observer(progress, cell_count(code));
    return build(code, progress ? &observer : nullptr, progress);
}

Maze generate(const MazeCode& code, CarveObserver& observer, const Progress& progress) {
    return build(code, &observer, progress);
}

Maze generate_in(const Mask& outline, const MazeCode& code, const Progress& progress) {
    check_needs_no_rows(*code.generator);
    CarveProgress observer(progress, outline.count());
    return build_tiles<CarveObserver>(code, &outline, observer, code.generator->carve_watched,
                                      progress);
}

}  // namespace catmaze
