#include "game/view/minimap.hpp"

#include <fmt/core.h>

#include "game/view/art/tile_art.hpp"
#include "game/view/overview.hpp"

namespace catmaze {

using engine::round_to_int;

View minimap_view(const View& view, Vec2 cat, double density) {
    const Rect board = view.world_pixels().overlap(view.viewport);
    const double longest = std::min(150 * density, std::max(board.width, board.height) / 4.0);
    const double exact = longest / std::max(view.world.width, view.world.height);
    View map{.scale = exact < 1 ? exact : std::floor(exact), .world = view.world};

    const Size size = map.world_pixels().size();
    const int margin = round_to_int(12 * density);
    map.viewport = {board.right() - size.width - margin, board.y + margin, size.width, size.height};
    if (map.viewport.grown(round_to_int(2 * view.scale)).contains(view.to_pixel(cat))) {
        map.viewport.x = board.x + margin;
        map.viewport.y = board.bottom() - size.height - margin;
    }
    map.origin = map.viewport.corner();
    return map;
}

void draw_overview(Canvas& canvas, const View& view, const Puzzle& puzzle) {
    const Rect area = view.world_pixels();
    const std::string key = fmt::format("maze {} {}x{}", puzzle.serial, area.width, area.height);
    canvas.draw(
        canvas.texture(
            key, [&] { return overview(puzzle.maze->board(), area.size(), style_of(puzzle)); }),
        area.corner());
}

void draw_minimap(Canvas& canvas, const View& map, const View& view, const Puzzle& puzzle,
                  double density) {
    const Rect area = map.viewport;
    const int line = std::max(1, round_to_int(2 * density));
    canvas.fill_rounded(area.grown(3 * line), 4 * line, colors::ink);
    canvas.fill_rounded(area.grown(2 * line), 3 * line, colors::card);

    draw_overview(canvas, map, puzzle);

    const Rect seen = view.visible_tiles();
    const Point corner = map.to_pixel(to_vec2(seen.corner()));
    const Point beyond = map.to_pixel(to_vec2(Point{seen.right(), seen.bottom()}));
    const Rect frame{corner.x, corner.y, beyond.x - corner.x, beyond.y - corner.y};
    canvas.fill(frame, colors::white.faded(0.35));
    canvas.outline_rounded(frame.grown(line), line, line, colors::ink);
}

void draw_way_to(Canvas& canvas, const View& view, const Sprite& thing, Vec2 place, double pixels) {
    const Point pixel = view.to_pixel(place);
    if (view.viewport.contains(pixel)) {
        return;
    }
    const int side = round_to_int(pixels);
    const Rect rim = view.world_pixels().overlap(view.viewport).grown(-side / 2);
    if (rim.empty()) {
        return;
    }
    const Point middle{std::clamp(pixel.x, rim.x, rim.right()),
                       std::clamp(pixel.y, rim.y, rim.bottom())};
    const Sprite bubble =
        Sprite()
            .add("marks/beyond", turned(engine::nearest_direction(to_vec2(pixel - middle))))
            .group(thing, R"svg(transform="translate(19 15) scale(0.62)")svg");
    canvas.draw(bubble, Rect::around(middle, {side, side}));
}

void draw_thin_route(Canvas& canvas, const View& view, const Board& board,
                     std::span<const Point> tiles, int thickness) {
    const Rect area = view.world_pixels();
    const std::size_t most_dots = 4 * static_cast<std::size_t>(area.width + area.height);
    for (std::size_t index = 0; index < tiles.size(); index += tiles.size() / most_dots + 1) {
        const Point pixel = view.to_pixel(board.centre(tiles[index]));
        canvas.fill(Rect::around(pixel, {thickness, thickness}), colors::hint);
    }
}

}  // namespace catmaze
