#include "game/view/axes.hpp"

#include "game/view/maze_painter.hpp"

namespace catmaze {

void draw_axes(Canvas& canvas, const View& view, double density) {
    const engine::Font font{std::max(10, engine::round_to_int(13 * density)), engine::Weight::Bold};
    const Rect seen = view.world_pixels().overlap(view.viewport);
    const Point outside = seen.grown(engine::round_to_int((board_margin + 8) * density)).corner();
    const Rect tiles = view.visible_tiles();
    for (int x = tiles.x; x < tiles.right(); ++x) {
        const int middle = view.pixels_of({x, 0}).centre().x;
        if (seen.contains({middle, seen.y}) && (x < 100 || x % 2 == 0)) {
            canvas.draw_text_centred(std::to_string(x), font, colors::table_text,
                                     {middle, outside.y});
        }
    }
    for (int y = tiles.y; y < tiles.bottom(); ++y) {
        const int middle = view.pixels_of({0, y}).centre().y;
        const engine::Font fitting{y < 100 ? font.pixels : font.pixels * 3 / 4,
                                   engine::Weight::Bold};
        if (seen.contains({seen.x, middle})) {
            canvas.draw_text_centred(std::to_string(y), fitting, colors::table_text,
                                     {outside.x - 1, middle});
        }
    }
}

}  // namespace catmaze
