#include "game/view/maze_painter.hpp"

#include <array>

#include "game/view/art/scene_style.hpp"
#include "game/view/art/shape_style.hpp"
#include "game/view/art/tile_art.hpp"
#include "game/view/graph_picture.hpp"

namespace catmaze {
namespace {

using engine::round_to_int;

constexpr int smallest_detailed_tile = 8;

Color color_outside(const Board& board, Surroundings surroundings) {
    if (const CellGraph* const graph = board.as_cells()) {
        return style_of(graph->layout().shape()).outside;
    }
    return surroundings.on_a_tray && !board.as_grid()->is_outlined() ? surroundings.style->floor
                                                                     : surroundings.style->ground;
}

}  // namespace

MazePainter::MazePainter(Canvas& canvas, const View& view, double density, const Board& board,
                         Surroundings surroundings)
    : canvas_(canvas),
      view_(view),
      density_(density),
      board_(board),
      style_(*surroundings.style),
      outside_(color_outside(board, surroundings)) {
    const Rect seen = view.world_pixels().overlap(view.viewport);
    tray_ = seen.grown(round_to_int(board_margin * density));
    // Where the window's own edge cuts the maze off, there is nothing to frame.
    const bool is_cut =
        view.world_pixels().height > seen.height ||
        (view.world_pixels().width > seen.width && seen.width < canvas.size().width);
    if (surroundings.on_a_tray || outside_ != style_.ground || is_cut) {
        const int radius = round_to_int(20 * density);
        const int line = round_to_int(3 * density);
        canvas.outline_rounded(tray_.moved({0, line}), radius, 2 * line, colors::ink);
        canvas.outline_rounded(tray_, radius, 2 * line, colors::ink);
        canvas.fill_rounded(tray_.grown(-line), radius - line, outside_);
    }
    clip_.emplace(canvas, seen);
}

bool MazePainter::detailed() const {
    return view_.scale >= smallest_detailed_tile;
}

void MazePainter::ground(const Tint& tint) {
    const CellGraph* const graph = board_.as_cells();
    if (graph != nullptr) {
        draw_graph(canvas_, view_, *graph);
    }
    if (graph != nullptr && detailed()) {
        cells(*graph);
    } else if (graph != nullptr) {
        draw_wash(canvas_, view_, *graph, tint);
    } else if (detailed()) {
        tiles(*board_.as_grid());
    } else {
        draw_blocks(canvas_, view_, *board_.as_grid(), style_, tint);
    }
}

void MazePainter::tiles(const Grid& grid) {
    const auto look_at = [&grid](Point place) {
        const TileLook look = TileLook::at(grid, place);
        return look.is_all_outside() && grid.is_outlined() ? 0 : look.id() + 1;
    };
    marks(look_at, [&](unsigned /*mark*/, Point place) {
        return tile_sprite(TileLook::at(grid, place), style_, outside_);
    });
}

void MazePainter::cells(const CellGraph& graph) {
    marks([&graph](Point cell) { return graph.at(cell) == Tile::Mud ? 1U : 0U; },
          [](unsigned /*mark*/, Point /*cell*/) { return Sprite("tiles/mud"); });
    each_visible_place([this](Point cell) { bridge_over(cell); });
}

void MazePainter::bridge_over(Point place) {
    if (detailed() && board_.storey(place) == Storey::UnderBridge) {
        const bool passage_runs_across =
            board_.as_cells()->layout().neighbour(place, exit_of(Direction::Right)).has_value();
        badge(Sprite().add("tiles/bridge",
                           turned(passage_runs_across ? Direction::Down : Direction::Right)),
              board_.centre(place), 1.9);
    }
}

Rect MazePainter::pixels_of(Point place) const {
    const int side = std::max(1, round_to_int(view_.scale));
    const Point corner = view_.to_pixel(board_.centre(place) - Vec2{0.5, 0.5});
    return {corner.x, corner.y, side, side};
}

void MazePainter::creature(const Sprite& sprite, Vec2 centre, double tiles, double opacity) {
    // A cell is roomier than a tile.
    tiles *= board_.as_cells() != nullptr && tiles >= 1 ? 1.2 : 1;
    const int side = round_to_int(tiles * std::max(view_.scale, 18 * density_));
    const Point middle = view_.to_pixel(centre - Vec2{0, 0.42 * (tiles - 1) + 0.02});
    // A creature is larger than its tile, and may lean over the edge of the maze.
    const bool in_sight = view_.viewport.contains(view_.to_pixel(centre));
    clip_.emplace(canvas_, in_sight || view_.shows_whole_world() ? tray_.grown(4 * side)
                                                                 : tray_.overlap(view_.viewport));
    canvas_.draw(sprite, Rect::around(middle, {side, side}), opacity);
}

void MazePainter::badge(const Sprite& sprite, Vec2 centre, double tiles, double opacity) {
    const int side = std::max(1, round_to_int(tiles * view_.scale));
    canvas_.draw(sprite, Rect::around(view_.to_pixel(centre), {side, side}), opacity);
}

void MazePainter::caption(std::string_view words, Vec2 centre, Color color) {
    const engine::Font font{round_to_int(std::max(0.7 * view_.scale, 18 * density_)),
                            engine::Weight::Bold};
    const int margin = std::min(2 * font.pixels, tray_.width / 2);
    Point middle = view_.to_pixel(centre);
    middle = {std::clamp(middle.x, tray_.x + margin, tray_.right() - margin),
              std::max(middle.y, tray_.y + font.pixels)};
    canvas_.draw_text_centred(words, font, color, middle,
                              {std::max(2, font.pixels / 10), colors::ink});
}

void MazePainter::cursor(Point place) {
    const int thickness = std::max(2, tile_side() / 10);
    canvas_.outline_rounded(pixels_of(place).grown(thickness / 2), 3 * thickness, thickness,
                            colors::accent);
}

}  // namespace catmaze
