#include "game/view/scenes/thumbnail.hpp"

#include <fmt/format.h>

#include "game/view/art/creatures.hpp"
#include "game/view/art/pieces.hpp"
#include "game/view/art/scene_style.hpp"

namespace catmaze {
namespace {

/// Adds a bar for each stretch of a row that is made of `tile`.
void add_stretches(Sprite& picture, const Grid& grid, Tile tile, Color color) {
    Sprite bars;
    for (int y = 0; y < grid.size().height; ++y) {
        for (int x = 0, run = 0; x <= grid.size().width; ++x) {
            if (x < grid.size().width && grid.at({x, y}) == tile) {
                ++run;
            } else if (run > 0) {
                bars.add("marks/square", fmt::format("translate({} {}) scale({:.3f} 0.0108)",
                                                     x - run, y, 0.01 * run));
                run = 0;
            }
        }
    }
    picture.group(bars.tinted(color), "");
}

void add_figure(Sprite& picture, const Sprite& figure, Point place) {
    picture.group(figure, fmt::format(R"svg(transform="translate({:.1f} {:.1f}) scale(0.012)")svg",
                                      place.x - 0.1, place.y - 0.1));
}

}  // namespace

Sprite thumbnail_of(const Maze* maze) {
    constexpr int most_tiles_shown = 65;
    const Size size = maze != nullptr && maze->is_tiled() ? maze->grid().size() : Size{};
    const int longest = std::max(size.width, size.height);
    if (longest == 0 || longest > most_tiles_shown) {
        return Sprite("modes/shapes");
    }

    const SceneStyle& style = style_of(*maze);
    Sprite picture = Sprite()
                         .add("marks/square", fmt::format("scale({:.2f} {:.2f})", 0.01 * size.width,
                                                          0.01 * size.height))
                         .tinted(style.floor);
    add_stretches(picture, maze->grid(), Tile::Mud, mud_from_afar);
    add_stretches(picture, maze->grid(), Tile::Wall, style.wall);
    for (const auto& [place, piece] : maze->pieces().placed()) {
        add_figure(picture, piece_sprite(piece), place);
    }
    add_figure(picture, mouse_sprite(), maze->goal());
    add_figure(picture, cat_face({Cat::Orange}), maze->start);
    return picture.transformed(fmt::format("scale({:.3f}) translate({} {})", 100.0 / longest,
                                           (longest - size.width) / 2.0,
                                           (longest - size.height) / 2.0));
}

}  // namespace catmaze
