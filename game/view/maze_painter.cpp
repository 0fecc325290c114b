#include "game/view/maze_painter.hpp"

#include <array>
#include <bit>

#include "game/view/art/tile_art.hpp"
#include "game/view/art/world_style.hpp"

namespace catmaze {
namespace {

using engine::round_to_int;

constexpr int smallest_detailed_tile = 8;

Color block_color(const Grid& grid, Point place, const MazePainter::Tint& tint) {
    static constexpr std::array bare{colors::floor, colors::mud, colors::hedge_from_afar};
    const Tile tile = grid.at(place);
    const Color own = bare[static_cast<std::size_t>(tile)];
    return tint && tile != Tile::Wall ? tint(place).value_or(own) : own;
}

/// A square of two tiles by two holds a cell, a post and two walls, and so gives a fair shade.
/// Neighbours mostly share a tint, so only the first open tile is asked for its own.
Color blended_color(const Grid& grid, Point corner, const MazePainter::Tint& tint) {
    const std::array square{corner, corner + Point{1, 0}, corner + Point{0, 1},
                            corner + Point{1, 1}};
    unsigned open = 0;
    unsigned open_corners = 0;
    for (unsigned index = 0; index < square.size(); ++index) {
        const auto is_open = static_cast<unsigned>(grid.is_open(square[index]));
        open += is_open;
        open_corners |= is_open << index;
    }

    const Color ground = block_color(grid, square[std::countr_zero(open_corners) % 4], tint);
    const Color hedge = colors::hedge_from_afar;
    const auto blend = [open](unsigned a, unsigned b) {
        return static_cast<std::uint8_t>((a * open + b * (4 - open)) / 4);
    };
    return {blend(ground.red, hedge.red), blend(ground.green, hedge.green),
            blend(ground.blue, hedge.blue)};
}

}  // namespace

MazePainter::MazePainter(Canvas& canvas, const View& view, double density, World world)
    : canvas_(canvas), view_(view), density_(density), world_(world) {
    const Rect seen = view.world_pixels().overlap(view.viewport);
    const Rect board = seen.grown(round_to_int(board_margin * density));
    const int radius = round_to_int(20 * density);
    canvas.fill_rounded(
        {board.x, board.bottom() - 2 * radius + radius / 4, board.width, 2 * radius}, radius,
        colors::shadow);
    canvas.fill_rounded(board, radius, style_of(world).floor);
    board_ = board;
    clip_.emplace(canvas, seen);
}

bool MazePainter::detailed() const {
    return view_.scale >= smallest_detailed_tile;
}

void MazePainter::tiles(const Grid& grid, const Tint& tint) {
    if (!detailed()) {
        blocks(grid, tint);
        return;
    }
    marks([&grid](Point place) { return TileLook::at(grid, place).id() + 1; },
          [&](unsigned /*mark*/, Point place) {
              return tile_sprite(TileLook::at(grid, place), world_);
          });
}

void MazePainter::creature(const Sprite& sprite, Vec2 centre, double tiles, double opacity) {
    const int side = round_to_int(tiles * std::max(view_.scale, 18 * density_));
    const Point middle = view_.to_pixel(centre - Vec2{0, 0.42 * (tiles - 1) + 0.02});
    // A creature is larger than its tile, and may lean over the edge of the maze.
    const bool in_sight = view_.viewport.contains(view_.to_pixel(centre));
    clip_.emplace(canvas_, in_sight ? board_.grown(side / 2) : board_.overlap(view_.viewport));
    canvas_.draw(sprite, Rect::around(middle, {side, side}), opacity);
}

void MazePainter::badge(const Sprite& sprite, Vec2 centre, double tiles, double opacity) {
    const int side = std::max(1, round_to_int(tiles * view_.scale));
    canvas_.draw(sprite, Rect::around(view_.to_pixel(centre), {side, side}), opacity);
}

void MazePainter::caption(std::string_view words, Vec2 centre, Color color) {
    const engine::Font font{round_to_int(std::max(0.7 * view_.scale, 18 * density_)),
                            engine::Weight::Bold};
    const int margin = std::min(2 * font.pixels, board_.width / 2);
    Point middle = view_.to_pixel(centre);
    middle = {std::clamp(middle.x, board_.x + margin, board_.right() - margin),
              std::max(middle.y, board_.y + font.pixels)};
    const int edge = std::max(1, font.pixels / 14);
    for (const int x : {-edge, 0, edge}) {
        for (const int y : {-edge, 0, edge}) {
            canvas_.draw_text_centred(words, font, colors::ink, middle + Point{x, y});
        }
    }
    canvas_.draw_text_centred(words, font, color, middle);
}

void MazePainter::cursor(Point place) {
    const int thickness = std::max(2, tile_side() / 10);
    canvas_.outline_rounded(view_.pixels_of(place).grown(thickness / 2), 3 * thickness, thickness,
                            colors::accent);
}

void MazePainter::blocks(const Grid& grid, const Tint& tint) {
    if (view_.scale < 1) {
        // No passage can be made out at this size, so a quarter of the pixels tells as much.
        const Rect whole = view_.world_pixels();
        canvas_.draw_blocks(overview(grid, {(whole.width + 1) / 2, (whole.height + 1) / 2}, tint),
                            whole);
        return;
    }
    const Rect seen = view_.visible_tiles();
    engine::Image image(seen.size(), colors::floor);
    each_visible_tile(
        [&](Point place) { image[place - seen.corner()] = block_color(grid, place, tint); });
    const Point corner = view_.pixels_of(seen.corner()).corner();
    canvas_.draw_blocks(image,
                        {corner.x, corner.y, seen.width * tile_side(), seen.height * tile_side()});
}

engine::Image overview(const Grid& grid, Size size, const MazePainter::Tint& tint) {
    const Size tiles = grid.size();
    const bool shrunken = tiles.width > size.width;
    engine::Image image(size, colors::floor);
    for (int y = 0; y < size.height; ++y) {
        for (int x = 0; x < size.width; ++x) {
            const Point place{x * tiles.width / size.width, y * tiles.height / size.height};
            image[{x, y}] =
                shrunken ? blended_color(grid, place, tint) : block_color(grid, place, tint);
        }
    }
    return image;
}

}  // namespace catmaze
