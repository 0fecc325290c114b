#include "game/view/run_view.hpp"

#include "game/view/maze_painter.hpp"
#include "game/view/minimap.hpp"
#include "game/view/tile_art.hpp"

namespace catmaze {
namespace {

constexpr double cat_tiles = 1.32;
constexpr double mouse_tiles = 1.05;

/// The rules are a step ahead of the picture, so the tile that the cat is sliding to still has
/// its paw print and has no trail yet.
class RunMarks {
public:
    explicit RunMarks(const RunPicture& picture) : picture_(picture) {}

    unsigned paw_at(Point place) const {
        const bool under_cat = place == picture_.run.cat() && !picture_.player.motion.sliding();
        if (picture_.hint == nullptr || under_cat) {
            return 0;
        }
        const auto move = picture_.hint->move_from(place);
        return move ? 1 + index_of(*move) : 0;
    }

    unsigned trail_at(Point place) const {
        const bool ahead = place == picture_.run.cat() && picture_.player.motion.sliding();
        return picture_.trail && !ahead && paw_at(place) == 0 ? picture_.run.trail_at(place) : 0;
    }

    std::optional<Color> tint_at(Point place) const {
        if (paw_at(place) != 0) {
            return colors::hint;
        }
        return trail_at(place) != 0 ? std::optional{colors::trail} : std::nullopt;
    }

private:
    const RunPicture& picture_;
};

void draw_cat(MazePainter& painter, const CatOnBoard& cat, double between_ticks, double opacity) {
    painter.creature(cat_sprite(cat.cat, cat.motion.pose(between_ticks)),
                     cat.motion.centre(between_ticks), cat_tiles, opacity);
}

void draw_board(Canvas& canvas, const View& view, double density, const RunPicture& picture,
                double between_ticks) {
    const Maze& maze = picture.run.maze();
    const RunMarks marks(picture);
    MazePainter painter(canvas, view, density);
    if (view.scale < 1) {
        draw_overview(canvas, view, picture.run.puzzle());
        if (picture.hint != nullptr) {
            draw_thin_route(canvas, view, picture.hint->tiles(), 2);
        }
    } else {
        painter.tiles(maze.grid, [&marks](Point place) { return marks.tint_at(place); });
    }
    if (painter.detailed()) {
        painter.marks([&marks](Point place) { return marks.trail_at(place); },
                      [](unsigned sides, Point) { return trail_sprite(sides); });
        painter.marks(
            [&marks](Point place) { return marks.paw_at(place); },
            [](unsigned paw, Point) { return paw_sprite(static_cast<Direction>(paw - 1)); });
    }

    if (!picture.run.won() || picture.player.motion.sliding()) {
        painter.creature(mouse_sprite(picture.mouse_twitches), centre_of(maze.goal), mouse_tiles);
    }
    if (picture.ghost) {
        draw_cat(painter, *picture.ghost, between_ticks, 0.45);
    }
    draw_cat(painter, picture.player, between_ticks, 1);
}

}  // namespace

void draw_run(Canvas& canvas, const View& view, double density, const RunPicture& picture,
              double between_ticks) {
    draw_board(canvas, view, density, picture, between_ticks);
    if (view.shows_whole_world()) {
        return;
    }

    const Vec2 cat = picture.player.motion.centre(between_ticks);
    const View map = minimap_view(view, cat, density);
    draw_minimap(canvas, map, view, picture.run.puzzle(), density);
    if (picture.hint != nullptr) {
        draw_thin_route(canvas, map, picture.hint->tiles(),
                        std::max(1, static_cast<int>(map.scale)));
    }
    const int side = engine::round_to_int(20 * density);
    const Point mouse = map.to_pixel(centre_of(picture.run.maze().goal));
    canvas.draw(mouse_sprite(), Rect::around(mouse, {side, side}));
    canvas.draw(cat_face(picture.player.cat), Rect::around(map.to_pixel(cat), {side, side}));
}

}  // namespace catmaze
