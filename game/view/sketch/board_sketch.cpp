#include "game/view/sketch/board_sketch.hpp"

#include "game/view/art/pieces.hpp"

namespace catmaze {
namespace {

void add_stretches(std::vector<Rect>& stretches, int y, int width,
                   const std::function<bool(Point)>& is_wanted) {
    for (int x = 0; x < width; ++x) {
        const int first = x;
        while (x < width && is_wanted({x, y})) {
            ++x;
        }
        if (x > first) {
            stretches.push_back({first, y, x - first, 1});
        }
    }
}

std::optional<Exit> gap_beside(const Maze& maze, Point cell, const WallLook& walls) {
    const bool is_end = cell == maze.start || cell == maze.goal();
    return walls.has_gaps && is_end ? maze.cells()->layout().outer_side(cell) : std::nullopt;
}

void trace_rails(const Layout& layout, double passage, const Pen& pen) {
    layout.each_cell([&](Point cell) {
        if (layout.storey(cell) != Storey::OnBridge) {
            return;
        }
        const Vec2 along =
            layout.neighbour(cell, exit_of(Direction::Right)) ? Vec2{0.7, 0} : Vec2{0, 0.7};
        for (const double aside : {-passage / 2, passage / 2}) {
            const Vec2 middle = layout.centre(cell) + unit(Vec2{along.y, along.x}) * aside;
            pen(middle - along, middle + along);
        }
    });
}

}  // namespace

void sketch_tiles(Sketch& sketch, const Grid& grid, Color color,
                  const std::function<bool(Point)>& is_wanted) {
    // Viewers refuse an SVG that has a very long path, and Cairo takes gigabytes to fill one.
    constexpr int most_tiles_at_once = 8000;
    const Size size = grid.size();
    const int rows_at_once = most_tiles_at_once / size.width + 1;
    for (int top = 0; top < size.height; top += rows_at_once) {
        // Each batch goes over the row before it again, which hides the seam between them.
        std::vector<Rect> stretches;
        for (int y = std::max(top - 1, 0); y < std::min(top + rows_at_once, size.height); ++y) {
            add_stretches(stretches, y, size.width, is_wanted);
        }
        sketch.blocks(stretches, color);
    }
}

void sketch_tiles(Sketch& sketch, const Grid& grid, Color color, Tile tile) {
    sketch_tiles(sketch, grid, color, [&](Point place) {
        return grid.at(place) == tile && !(grid.is_outlined() && grid.is_outside(place));
    });
}

void sketch_cell_walls(Sketch& sketch, const Maze& maze, const WallLook& walls) {
    const CellGraph& graph = *maze.cells();
    const Layout& layout = graph.layout();
    const auto trace = [&](const Pen& pen) {
        layout.each_cell([&](Point cell) {
            const std::optional<Exit> gap = gap_beside(maze, cell, walls);
            layout.trace(cell, graph.open_sides(cell) | (gap ? 1U << index_of(*gap) : 0U), pen);
        });
    };
    if (!layout.traces_passages()) {
        sketch.lines(walls.width, walls.ink, trace);
        return;
    }

    // A broad stroke with a narrower one over it leaves the two edges of each passage.
    sketch.lines(walls.passage + walls.width, walls.ink, trace);
    sketch.lines(walls.passage - walls.width, walls.floor, trace);
    for (const Point end : {maze.start, maze.goal()}) {
        if (const std::optional<Exit> side = gap_beside(maze, end, walls)) {
            // This takes the round tip off the passage that leads out.
            sketch.box(graph.door(end, *side) + graph.heading(end, *side) * 0.7, {1.4, 1.4}, 0,
                       colors::white);
        }
    }
    sketch.lines(1.5 * walls.width, walls.ink,
                 [&](const Pen& pen) { trace_rails(layout, walls.passage, pen); });
}

void sketch_route(Sketch& sketch, const Maze& maze, const Route& route, double width, Color color) {
    const Board& board = maze.board();
    sketch.lines(width, color, [&](const Pen& pen) {
        Point place = maze.start;
        for (const Exit move : route.moves) {
            const Point next = board.way(place, move).to;
            const Vec2 door = board.door(place, move);
            if (board.storey(place) != Storey::UnderBridge) {
                pen(board.centre(place), door);
            }
            if (board.storey(next) != Storey::UnderBridge) {
                pen(door, board.centre(next));
            }
            place = next;
        }
    });
}

void sketch_pieces(Sketch& sketch, const Maze& maze) {
    for (const auto& [place, piece] : maze.pieces().placed()) {
        sketch.sprite(piece_sprite(piece), centre_of(place), 7.0 / 8);
    }
}

}  // namespace catmaze
