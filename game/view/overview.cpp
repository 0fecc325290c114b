#include "game/view/overview.hpp"

#include <bit>

#include "game/view/graph_picture.hpp"

namespace catmaze {
namespace {

Color block_color(const Grid& grid, Point place, const SceneStyle& style, const Tint& tint) {
    const std::array bare{style.floor, mud_from_afar, style.wall};
    const Tile tile = grid.at(place);
    if (tile == Tile::Wall && grid.is_outlined() && grid.is_outside(place)) {
        return style.ground;
    }
    const Color own = bare[static_cast<std::size_t>(tile)];
    return tint && tile != Tile::Wall ? tint(place).value_or(own) : own;
}

/// A square of two tiles by two holds a cell, a post and two walls, and so gives a fair shade.
/// Neighbours mostly share a tint, so only the first open tile is asked for its own.
Color blended_color(const Grid& grid, Point corner, const SceneStyle& style, const Tint& tint) {
    const std::array square{corner, corner + Point{1, 0}, corner + Point{0, 1},
                            corner + Point{1, 1}};
    unsigned open = 0;
    unsigned open_corners = 0;
    for (unsigned index = 0; index < square.size(); ++index) {
        const auto is_open = static_cast<unsigned>(grid.is_open(square[index]));
        open += is_open;
        open_corners |= is_open << index;
    }

    const Color ground = block_color(grid, square[std::countr_zero(open_corners) % 4], style, tint);
    const Color hedge = open == 0 ? ground : style.wall;
    const auto blend = [open](unsigned a, unsigned b) {
        return static_cast<std::uint8_t>((a * open + b * (4 - open)) / 4);
    };
    return {blend(ground.red, hedge.red), blend(ground.green, hedge.green),
            blend(ground.blue, hedge.blue)};
}

engine::Image sampled_grid(const Grid& grid, Size size, const SceneStyle& style, const Tint& tint) {
    const Size tiles = grid.size();
    const bool shrunken = tiles.width > size.width;
    engine::Image image(size, colors::floor);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point place{x * tiles.width / size.width, y * tiles.height / size.height};
            image[{x, y}] = shrunken ? blended_color(grid, place, style, tint)
                                     : block_color(grid, place, style, tint);
        }
    }
    return image;
}

}  // namespace

engine::Image overview(const Board& board, Size size, const SceneStyle& style) {
    if (const Grid* const grid = board.as_grid()) {
        return sampled_grid(*grid, size, style, {});
    }
    return paint_graph(*board.as_cells(), 1.0 * size.width / board.extent().width,
                       {0, 0, size.width, size.height});
}

void draw_blocks(Canvas& canvas, const View& view, const Grid& grid, const SceneStyle& style,
                 const Tint& tint) {
    if (view.scale < 1) {
        // No passage can be made out at this size, so a quarter of the pixels tells as much.
        const Rect whole = view.world_pixels();
        canvas.draw_blocks(
            sampled_grid(grid, {(whole.width + 1) / 2, (whole.height + 1) / 2}, style, tint),
            whole);
        return;
    }
    const Rect seen = view.visible_tiles();
    engine::Image image(seen.size(), colors::floor);
    for (int y = 0; y < seen.height; ++y) {
        for (int x = 0; x < seen.width; ++x) {
            image[{x, y}] = block_color(grid, seen.corner() + Point{x, y}, style, tint);
        }
    }
    const Rect first = view.pixels_of(seen.corner());
    canvas.draw_blocks(image,
                       {first.x, first.y, seen.width * first.width, seen.height * first.height});
}

void draw_wash(Canvas& canvas, const View& view, const CellGraph& graph, const Tint& tint) {
    constexpr int block = 3;
    const Rect seen = view.world_pixels().overlap(view.viewport);
    engine::Image image({seen.width / block + 1, seen.height / block + 1}, Color{.alpha = 0});
    for (int y = 0; y < image.size().height; ++y) {
        for (int x = 0; x < image.size().width; ++x) {
            const auto cell = graph.layout().cell_at(
                view.to_world(seen.corner() + Point{block * x + 1, block * y + 1}));
            if (!cell) {
                continue;
            }
            if (const std::optional<Color> color = tint ? tint(*cell) : std::nullopt) {
                image[{x, y}] = color->faded(0.75);
            } else if (graph.at(*cell) == Tile::Mud) {
                image[{x, y}] = mud_from_afar.faded(0.6);
            }
        }
    }
    canvas.draw_blocks(image,
                       {seen.x, seen.y, block * image.size().width, block * image.size().height});
}

}  // namespace catmaze
