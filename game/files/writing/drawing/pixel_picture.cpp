#include "game/files/writing/drawing/pixel_picture.hpp"

#include <array>

#include "engine/platform/png_rows.hpp"
#include "game/files/native/picture_colors.hpp"
#include "game/maze/model/maze_text.hpp"

namespace catmaze {
namespace {

enum class Pixel : std::uint8_t { Floor, Mud, Wall, Route, RouteInMud, Outside, Start, Goal };

constexpr std::array pixel_colors{picture_colors::floor,        picture_colors::mud,
                                  picture_colors::wall,         picture_colors::route,
                                  picture_colors::route_in_mud, picture_colors::outside,
                                  picture_colors::start,        picture_colors::goal};

Pixel pixel_at(const Maze& maze, Point place, bool is_on_route) {
    if (maze.grid().is_outlined() && maze.grid().is_outside(place)) {
        return Pixel::Outside;
    }
    const Tile tile = maze.grid().at(place);
    if (is_on_route) {
        return tile == Tile::Mud ? Pixel::RouteInMud : Pixel::Route;
    }
    // The first three pixels are in the order of `Tile`.
    return static_cast<Pixel>(tile);
}

}  // namespace

SparseTiles tiles_on(const Maze& maze, const Route* route) {
    SparseTiles tiles(maze.grid().size());
    Point place = maze.start;
    for (const Exit move : route != nullptr ? std::span(route->moves) : std::span<const Exit>{}) {
        place = place + direction_of(move);
        tiles.set(place, 1);
    }
    tiles.set(place, 0);
    tiles.set(maze.start, 0);

    return tiles;
}

void write_pixel_picture(const Maze& maze, const Route* route, const Sink& sink,
                         const Progress& progress) {
    const SparseTiles on_route = tiles_on(maze, route);
    const auto fill = [&](int y, std::span<std::uint8_t> row) {
        for (int x = 0; x < std::ssize(row); ++x) {
            const bool is_on_route = route != nullptr && on_route.at({x, y}) != 0;
            row[x] = static_cast<std::uint8_t>(pixel_at(maze, {x, y}, is_on_route));
        }
        put_end_marks(maze, y, row, static_cast<std::uint8_t>(Pixel::Start),
                      static_cast<std::uint8_t>(Pixel::Goal));
        report(progress, Work::Filing, y, maze.grid().size().height);
    };
    engine::write_png_rows(maze.grid().size(), pixel_colors, fill, sink);
}

}  // namespace catmaze
