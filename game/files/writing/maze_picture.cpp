#include "game/files/writing/maze_picture.hpp"

#include "game/files/native/picture_colors.hpp"

namespace catmaze {
namespace {

constexpr Vec2 a4_page{595.28, 841.89};

void paint_tile(VectorDocument& document, Point tile, engine::Color color, Vec2 origin,
                double side) {
    document.rectangle(origin + to_vec2(tile) * side, {side, side});
    document.fill(color);
}

void paint_maze(VectorDocument& document, const Maze& maze, const Route* route, Vec2 origin,
                double side, bool has_room) {
    const Size size = maze.grid.size();
    document.rectangle(origin, to_vec2({size.width, size.height}) * side);
    document.fill(picture_colors::floor);
    for (const auto& [tile, color] :
         {std::pair{Tile::Mud, picture_colors::mud}, std::pair{Tile::Wall, picture_colors::wall}}) {
        for (int y = 0; y < size.height; ++y) {
            trace_row(document, maze.grid, y, tile, origin, side);
            // Painting all at once leaves no seams in a viewer, but a huge path takes gigabytes.
            if (!has_room || y + 1 == size.height) {
                document.fill(color);
            }
        }
    }

    if (route != nullptr && has_room) {
        trace_route(document, maze.start, *route, origin, side);
        document.stroke(picture_colors::route, 0.3 * side);
    } else if (route != nullptr) {
        for (const Point tile : tiles_of(*route, maze.start)) {
            paint_tile(document, tile,
                       maze.grid.at(tile) == Tile::Mud ? picture_colors::route_in_mud
                                                       : picture_colors::route,
                       origin, side);
        }
    }

    paint_tile(document, maze.goal, picture_colors::goal, origin, side);
    paint_tile(document, maze.start, picture_colors::start, origin, side);
    if (side >= 12) {
        // Inside the tile's edge, whose colour is how a PNG is read back.
        document.sprite(printed_mouse(), origin + centre_of(maze.goal) * side, side - 2);
        document.sprite(printed_cat(), origin + centre_of(maze.start) * side, side - 2);
    }
}

}  // namespace

void write_maze_picture(VectorDocument::Kind kind, const Maze& maze, const Route* route,
                        const Sink& sink) {
    const Size size = maze.grid.size();
    const int longest = std::max(size.width, size.height);
    if (kind != VectorDocument::Kind::Png && longest > most_vector_tiles_a_side) {
        throw engine::Error("error.too_large_to_draw", most_vector_tiles_a_side);
    }

    const Vec2 tiles = to_vec2({size.width, size.height});
    double side = std::clamp(most_drawn_pixels_a_side / longest, 1, 32);
    Vec2 page = tiles * side;
    if (kind == VectorDocument::Kind::Pdf) {
        constexpr double margins = 72;
        page = size.width > size.height ? Vec2{a4_page.y, a4_page.x} : a4_page;
        side = std::min({(page.x - margins) / tiles.x, (page.y - margins) / tiles.y, 72.0});
    }

    VectorDocument document(kind, page, sink);
    paint_maze(document, maze, route, (page - tiles * side) * 0.5, side,
               kind != VectorDocument::Kind::Png || side >= 4);
    document.finish();
}

void trace_row(VectorDocument& document, const Grid& grid, int y, Tile tile, Vec2 origin,
               double side) {
    for (int x = 0; x < grid.size().width; ++x) {
        const int first = x;
        while (x < grid.size().width && grid.at({x, y}) == tile) {
            ++x;
        }
        if (x > first) {
            document.rectangle(origin + to_vec2({first, y}) * side, {(x - first) * side, side});
        }
    }
}

void trace_route(VectorDocument& document, Point start, const Route& route, Vec2 origin,
                 double side) {
    document.line(origin + centre_of(start) * side, origin + centre_of(start) * side);
    for (const Point tile : tiles_of(route, start)) {
        document.line_on(origin + centre_of(tile) * side);
    }
}

}  // namespace catmaze
