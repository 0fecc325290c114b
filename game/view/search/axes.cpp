#include "game/view/search/axes.hpp"

#include "game/view/maze_painter.hpp"

namespace catmaze {

using engine::centre_of;
using engine::round_to_int;

int round_step(double least) {
    for (int power = 1;; power *= 10) {
        for (const int step : {power, 2 * power, 5 * power}) {
            if (step >= least) {
                return step;
            }
        }
    }
}

void draw_axes(Canvas& canvas, const View& view, double density) {
    const Rect seen = view.world_pixels().overlap(view.viewport);
    const Point outside = seen.grown(round_to_int((board_margin + 8) * density)).corner();
    const Rect tiles = view.visible_tiles();
    const int largest = std::max(tiles.right(), tiles.bottom()) - 1;
    // Long numbers are set smaller, to fit between the boards.
    const engine::Font font{std::max(9, round_to_int((largest < 100 ? 13 : 10) * density)),
                            engine::Weight::Bold};
    const double room =
        font.pixels * (0.3 + 0.6 * static_cast<double>(std::to_string(largest).size()));
    const int step = round_step(room / view.scale);

    for (int x = tiles.x / step * step; x < tiles.right(); x += step) {
        if (const int middle = view.to_pixel(centre_of({x, 0})).x;
            seen.contains({middle, seen.y})) {
            canvas.draw_text_centred(std::to_string(x), font, colors::table_text,
                                     {middle, outside.y});
        }
    }
    for (int y = tiles.y / step * step; y < tiles.bottom(); y += step) {
        if (const int middle = view.to_pixel(centre_of({0, y})).y;
            seen.contains({seen.x, middle})) {
            canvas.draw_text_centred(std::to_string(y), font, colors::table_text,
                                     {outside.x - 1, middle});
        }
    }
}

}  // namespace catmaze
