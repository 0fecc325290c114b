#include "game/files/writing/maze_picture.hpp"

#include "game/files/native/picture_colors.hpp"
#include "game/files/writing/drawing/graph_drawing.hpp"
#include "game/files/writing/drawing/pixel_picture.hpp"
#include "game/view/art/pieces.hpp"

namespace catmaze {
namespace {

constexpr Vec2 a4_page{595.28, 841.89};

void paint_tile(VectorDocument& document, Point tile, engine::Color color, Vec2 origin,
                double side) {
    document.rectangle(origin + to_vec2(tile) * side, {side, side});
    document.fill(color);
}

/// Gathers a rectangle for each stretch of a row in which `is_wanted(x)` holds.
void trace_stretches(VectorDocument& document, int width, auto is_wanted, Vec2 left, double side) {
    for (int x = 0; x < width; ++x) {
        const int first = x;
        while (x < width && is_wanted(x)) {
            ++x;
        }
        if (x > first) {
            document.rectangle(left + Vec2{first * side, 0}, {(x - first) * side, side});
        }
    }
}

/// Viewers refuse an SVG that has a very long path, and Cairo takes gigabytes to fill one.
constexpr int most_tiles_in_a_path = 8000;

void paint_tiles(VectorDocument& document, const Grid& grid, Tile tile, engine::Color color,
                 Vec2 origin, double side, bool has_seams) {
    const Size size = grid.size();
    const int rows_at_once = has_seams ? most_tiles_in_a_path / size.width + 1 : 1;
    for (int top = 0; top < size.height; top += rows_at_once) {
        // Each batch goes over the row before it again, which hides the seam between them.
        for (int y = has_seams ? std::max(top - 1, 0) : top;
             y < std::min(top + rows_at_once, size.height); ++y) {
            trace_row(document, grid, y, tile, origin, side);
        }
        document.fill(color);
    }
}

void paint_route(VectorDocument& document, const Grid& grid, Point start, const Route& route,
                 Vec2 origin, double side) {
    for (std::span moves(route.moves); !moves.empty();) {
        const auto batch = moves.first(std::min<std::size_t>(moves.size(), most_tiles_in_a_path));
        trace_route(document, grid, start, Route{{batch.begin(), batch.end()}}, origin, side);
        document.stroke(picture_colors::route, 0.3 * side);
        for (const Exit move : batch) {
            start = start + direction_of(move);
        }
        moves = moves.subspan(batch.size());
    }
}

void paint_outside(VectorDocument& document, const Grid& grid, Vec2 origin, double side) {
    for (int y = 0; y < grid.size().height; ++y) {
        trace_stretches(
            document, grid.size().width,
            [&](int x) {
                return grid.is_outside({x, y});
            },
            origin + Vec2{0, y * side}, side);
        document.fill(picture_colors::outside);
    }
}

void paint_graph_maze(VectorDocument& document, const Maze& maze, const Route* route,
                      Placement at) {
    const Board& board = maze.board();
    document.rectangle(at.origin, to_vec2({board.extent().width, board.extent().height}) * at.side);
    document.fill(picture_colors::under_a_shape);
    GraphDrawing drawing(document, maze, at);
    drawing.walls(picture_colors::wall, picture_colors::floor, 0.2 * at.side, false);

    const auto paint_spot = [&](Point cell, engine::Color color) {
        // Some viewers leave out a line that has no length.
        constexpr Vec2 nudge{0.02, 0};
        document.line(at(board.centre(cell) - nudge), at(board.centre(cell) + nudge));
        document.stroke(color, 0.78 * at.side);
    };
    maze.cells()->layout().each_cell([&](Point cell) {
        if (board.at(cell) == Tile::Mud) {
            paint_spot(cell, picture_colors::mud);
        }
    });
    if (route != nullptr) {
        drawing.route(*route, picture_colors::route, 0.26 * at.side);
    }
    paint_spot(maze.goal(), picture_colors::goal);
    paint_spot(maze.start, picture_colors::start);
    if (at.side >= 12) {
        document.sprite(printed_mouse(), at(board.centre(maze.goal())), at.side);
        document.sprite(printed_cat(), at(board.centre(maze.start)), at.side);
    }
}

void paint_maze(VectorDocument& document, const Maze& maze, const Route* route, Vec2 origin,
                double side, bool is_vector) {
    const bool has_room = is_vector || side >= 4;
    const Size size = maze.grid().size();
    document.rectangle(origin, to_vec2({size.width, size.height}) * side);
    document.fill(picture_colors::floor);
    if (maze.grid().is_outlined()) {
        paint_outside(document, maze.grid(), origin, side);
    }
    paint_tiles(document, maze.grid(), Tile::Mud, picture_colors::mud, origin, side, is_vector);
    paint_tiles(document, maze.grid(), Tile::Wall, picture_colors::wall, origin, side, is_vector);

    if (route != nullptr && has_room) {
        paint_route(document, maze.grid(), maze.start, *route, origin, side);
    } else if (route != nullptr) {
        for (const Point tile : places_along(maze.grid(), *route, maze.start)) {
            paint_tile(document, tile,
                       maze.grid().at(tile) == Tile::Mud ? picture_colors::route_in_mud
                                                         : picture_colors::route,
                       origin, side);
        }
    }

    for (const auto& [place, piece] : maze.pieces().placed()) {
        paint_tile(document, place, picture_colors::under_piece(&info(piece) - all_pieces.data()),
                   origin, side);
    }
    draw_printed_pieces(document, maze, origin, side);
    paint_tile(document, maze.goal(),
               maze.pieces().mouse_runs ? picture_colors::running_goal : picture_colors::goal,
               origin, side);
    paint_tile(document, maze.start, picture_colors::start, origin, side);
    if (side >= 12) {
        // Inside the tile's edge, whose colour is how a PNG is read back.
        document.sprite(printed_mouse(maze.pieces().mouse_runs),
                        origin + centre_of(maze.goal()) * side, side - 2);
        document.sprite(printed_cat(), origin + centre_of(maze.start) * side, side - 2);
        if (maze.scene() && !is_vector) {
            document.rectangle(origin + to_vec2(maze.start + Point{1, 1}) * side - Vec2{1, 1},
                               {1, 1});
            document.fill(picture_colors::for_scene(static_cast<std::size_t>(*maze.scene())));
        }
    }
}

}  // namespace

void write_maze_picture(VectorDocument::Kind kind, const Maze& maze, const Route* route,
                        const Sink& sink, const Progress& progress) {
    const Size size = maze.board().extent();
    const int longest = std::max(size.width, size.height);
    if (kind != VectorDocument::Kind::Png && longest > most_vector_tiles_a_side) {
        throw engine::Error("error.too_large_to_draw", most_vector_tiles_a_side);
    }

    const Vec2 tiles = to_vec2({size.width, size.height});
    // Slanting walls need a few pixels to be told apart.
    const int least_side = maze.cells() ? 4 : 1;
    if (longest * least_side > most_pixels_a_side) {
        throw engine::Error("error.too_long_to_draw");
    }
    double side = std::clamp(most_drawn_pixels_a_side / longest, least_side, 32);
    if (kind == VectorDocument::Kind::Png && side == 1) {
        write_pixel_picture(maze, route, sink, progress);
        return;
    }
    Vec2 page = tiles * side;
    if (kind == VectorDocument::Kind::Pdf) {
        constexpr double margins = 72;
        page = size.width > size.height ? Vec2{a4_page.y, a4_page.x} : a4_page;
        side = std::min({(page.x - margins) / tiles.x, (page.y - margins) / tiles.y, 72.0});
    }

    VectorDocument document(kind, page, sink);
    const Vec2 origin = (page - tiles * side) * 0.5;
    if (maze.cells()) {
        paint_graph_maze(document, maze, route, {origin, side});
    } else {
        paint_maze(document, maze, route, origin, side, kind != VectorDocument::Kind::Png);
    }
    document.finish();
}

void trace_row(VectorDocument& document, const Grid& grid, int y, Tile tile, Vec2 origin,
               double side) {
    const auto is_wanted = [&](int x) {
        return grid.at({x, y}) == tile && !(grid.is_outlined() && grid.is_outside({x, y}));
    };
    trace_stretches(document, grid.size().width, is_wanted, origin + Vec2{0, y * side}, side);
}

void trace_route(VectorDocument& document, const Grid& grid, Point start, const Route& route,
                 Vec2 origin, double side) {
    document.line(origin + centre_of(start) * side, origin + centre_of(start) * side);
    for (const Point tile : places_along(grid, route, start)) {
        document.line_on(origin + centre_of(tile) * side);
    }
}

void draw_printed_pieces(VectorDocument& document, const Maze& maze, Vec2 origin, double side) {
    for (const auto& [place, piece] : maze.pieces().placed()) {
        document.sprite(piece_sprite(piece), origin + centre_of(place) * side, side * 7 / 8);
    }
}

}  // namespace catmaze
