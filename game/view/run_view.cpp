#include "game/view/run_view.hpp"

#include "game/rules/basics/aiming.hpp"
#include "game/view/art/tile_art.hpp"
#include "game/view/find_view.hpp"
#include "game/view/level_view.hpp"
#include "game/view/maze_painter.hpp"
#include "game/view/minimap.hpp"
#include "game/view/scenes/darkness.hpp"

namespace catmaze {
namespace {

/// The rules are a step ahead of the picture, so the tile that the cat is sliding to still has
/// its paw print and has no trail yet.
class RunMarks {
public:
    explicit RunMarks(const RunPicture& picture) : picture_(picture) {}

    std::optional<Footprint> footprint_at(Point place) const {
        const bool under_cat = place == picture_.run.cat() && !picture_.player.motion.sliding();
        return picture_.hint == nullptr || picture_.next_move_only || under_cat
                   ? std::nullopt
                   : picture_.hint->footprint_at(place);
    }

    /// 0 for none, and otherwise a different number for each look.
    unsigned paw_at(Point place) const {
        const std::optional<Footprint> print = footprint_at(place);
        if (!print) {
            return 0;
        }
        return 2 * (print->turn == Command::Wait ? 1 : 2 + angle_at(place, *print)) +
               (print->faint ? 1 : 0);
    }

    Sprite paw_sprite_at(Point place) const {
        const Footprint print = footprint_at(place).value();
        Sprite sprite = print.turn == Command::Wait ? Sprite("marks/wait").tinted(colors::hint)
                                                    : paw_sprite(angle_at(place, print));
        if (print.faint) {
            return Sprite().group(
                sprite, R"svg(opacity="0.7" transform="translate(19 19) scale(0.62)")svg");
        }
        return sprite;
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
    unsigned angle_at(Point place, Footprint print) const {
        return angle_step(picture_.run.board().heading(place, exit_of(print.turn).value()));
    }

    const RunPicture& picture_;
};

void draw_cat(MazePainter& painter, const CatOnBoard& cat, double between_ticks, double opacity) {
    const Pose pose = cat.motion.pose(between_ticks);
    const Vec2 centre = cat.motion.centre(between_ticks);
    painter.creature(cat_sprite(cat.cat, pose), centre, cat_tiles, opacity);
    for (const Point place : cat.motion.ends()) {
        painter.bridge_over(place);
    }
    if (pose.pastime == Pastime::Dozing) {
        painter.creature(Sprite("marks/sleep"), centre + Vec2{0.45, -0.65}, 0.55, opacity);
    } else if (pose.pastime == Pastime::Purring) {
        painter.creature(Sprite("marks/heart"), centre + Vec2{0.65, -0.8 - 0.02 * pose.frame}, 0.5,
                         opacity);
    }
}

/// Three dots a step.
void draw_trail(MazePainter& painter, const Board& board, const RunMarks& marks) {
    const Sprite dot = Sprite("marks/dot").tinted(colors::trail);
    const auto is_trodden = [&marks](Point place) { return marks.trail_at(place) != 0 ? 1U : 0U; };
    painter.marks(is_trodden, [&dot](unsigned /*mark*/, Point /*place*/) { return Sprite(dot); });
    painter.each_visible_place([&](Point place) {
        const unsigned sides = marks.trail_at(place);
        if (sides == 0 || board.storey(place) == Storey::UnderBridge) {
            return;
        }
        for (const Way way : board.ways(place)) {
            if ((sides >> index_of(way.exit) & 1U) != 0) {
                painter.badge(dot, board.between(place, way.to, 1.0 / 3), 1);
            }
        }
    });
}

void draw_fork_keys(MazePainter& painter, const Board& board, Point cat) {
    constexpr double key_tiles = 0.6;
    const WayList ways = board.ways(cat);
    if (ways.size() < 3 || board.as_cells() == nullptr) {
        return;
    }
    const auto draw_key = [&painter](Direction arrow, Vec2 centre) {
        painter.badge(Sprite("marks/key").add("marks/key-arrow", turned(arrow)), centre, key_tiles);
    };
    for (const Way way : ways) {
        const Vec2 centre = board.centre(cat) + board.heading(cat, way.exit) * 1.35;
        const Arrows arrows = arrows_for(board, cat, way.exit);
        const Vec2 apart =
            arrows.second ? to_vec2(offset(*arrows.second)) * (0.45 * key_tiles) : Vec2{};
        draw_key(arrows.first, centre - apart);
        if (arrows.second) {
            draw_key(*arrows.second, centre + apart);
        }
    }
}

bool is_dark(const RunPicture& picture) {
    return picture.run.puzzle().campaign().by_lantern && !picture.player.motion.shown().won();
}

void draw_mouse(MazePainter& painter, const RunPicture& picture, double between_ticks) {
    const Figure mouse = picture.player.motion.mouse(between_ticks);
    if (is_dark(picture)) {
        painter.creature(Sprite("marks/halo"), mouse.centre + Vec2{0, 0.45}, 1.9);
    }
    const Sprite sprite = mouse_sprite(picture.mouse_twitches || mouse.pose.frame == 1);
    painter.creature(mouse.pose.facing == Direction::Right ? mirrored(sprite) : sprite,
                     mouse.centre, mouse_tiles, mouse.opacity);
}

void draw_leaders(MazePainter& painter, const RunPicture& picture) {
    if (picture.hand && picture.in_hand) {
        painter.creature(*picture.in_hand, *picture.hand, 0.95, 0.8);
    }
    if (picture.hand) {
        painter.creature(Sprite("marks/hand"), *picture.hand + Vec2{0.1, 0.5}, 0.99, 0.92);
    }
    if (const std::optional<Figure>& butterfly = picture.butterfly) {
        const Sprite wings = Sprite().add(
            "life/butterfly", butterfly->pose.frame == 1 ? "translate(0 22) scale(1 0.66)" : "");
        // It keeps above the cat's face.
        const Vec2 centre = butterfly->centre + Vec2{0, -0.45};
        painter.creature(Sprite("marks/halo"), centre + Vec2{0, 0.1}, 1.1, 0.7);
        painter.creature(butterfly->pose.facing == Direction::Left ? mirrored(wings) : wings,
                         centre, 1);
    }
}

void draw_creatures(MazePainter& painter, const RunPicture& picture, double between_ticks) {
    const Run& run = picture.run;
    const TurnMotion& motion = picture.player.motion;
    draw_finds(painter, run, motion, between_ticks);
    if (!motion.shown().won()) {
        draw_mouse(painter, picture, between_ticks);
    }
    // In the dark a ghost would show the way.
    if (picture.ghost && (!is_dark(picture) || run.has_seen(picture.ghost->motion.ends().back()))) {
        draw_cat(painter, *picture.ghost, between_ticks, 0.45);
    }
    if (const std::optional<Figure> dog = motion.dog(between_ticks)) {
        painter.creature(dog_sprite(Breed::Hound, dog->pose), dog->centre, dog_tiles);
    }
    if (picture.rival) {
        draw_cat(painter, *picture.rival, between_ticks, 1);
    }
    draw_cat(painter, picture.player, between_ticks, 1);
    if (motion.shown().won()) {
        draw_mouse(painter, picture, between_ticks);
    } else if (is_dark(picture)) {
        painter.creature(Sprite("marks/lantern"), motion.centre(between_ticks) + Vec2{-0.5, 0.2},
                         0.6);
    }
    draw_keys_held(painter, run.rules(), motion.shown(), motion.centre(between_ticks));
    draw_surprise(painter, run, motion);
    draw_leaders(painter, picture);
    if (picture.fork_keys && !motion.sliding() && !run.won() && painter.detailed()) {
        draw_fork_keys(painter, run.board(), run.cat());
    }
    if (run.maze().is_level() && !motion.shown().over()) {
        draw_needs(painter, needs_at(run.rules(), motion.shown()),
                   motion.mouse(between_ticks).centre);
    }
    if (motion.sliding() || !run.style().every_turn_counts) {
        return;
    }

    if (picture.preview) {
        draw_preview(painter, run.rules(), run.position());
    }
    const auto advice =
        picture.hint != nullptr ? picture.hint->footprint_at(run.cat()) : std::nullopt;
    if (advice) {
        // The cat hides the print that it stands on, and in a level the next one may be far away.
        painter.badge(turn_sprite(advice->turn).tinted(colors::hint),
                      centre_of(run.cat()) + Vec2{0.5, -0.55}, 0.7);
    }
}

void draw_board(Canvas& canvas, const View& view, double density, const RunPicture& picture,
                double between_ticks) {
    const Maze& maze = picture.run.maze();
    const RunMarks marks(picture);
    const SceneStyle& style = style_of(picture.run.puzzle());
    MazePainter painter(canvas, view, density, maze.board(),
                        {&style, picture.on_a_tray || picture.run.style().every_turn_counts});
    if (view.scale < 1) {
        draw_overview(canvas, view, picture.run.puzzle());
        if (picture.hint != nullptr && !picture.next_move_only) {
            draw_thin_route(canvas, view, maze.board(), picture.hint->tiles(), 2);
        }
    } else {
        painter.ground([&marks](Point place) { return marks.tint_at(place); });
    }
    const auto draw_layer = [&](Layer layer) {
        if (maze.is_level()) {
            draw_pieces(painter, picture.run.rules(), picture.player.motion.shown(), layer);
        }
    };
    draw_layer(Layer::Ground);
    if (is_dark(picture)) {
        draw_darkness(canvas, view, picture.run, picture.player.motion.centre(between_ticks),
                      style.ground);
    }
    for (const Point place : picture.lit) {
        if (picture.run.board().storey(place) != Storey::UnderBridge &&
            (!is_dark(picture) || picture.run.has_seen(place))) {
            painter.badge(Sprite("marks/glow"), picture.run.board().centre(place), 1);
        }
    }
    if (painter.detailed()) {
        draw_trail(painter, maze.board(), marks);
        painter.marks([&marks](Point place) { return marks.paw_at(place); },
                      [&marks](unsigned, Point place) { return marks.paw_sprite_at(place); });
    }
    draw_layer(Layer::Things);
    if (picture.cursor) {
        painter.cursor(*picture.cursor);
    }
    draw_creatures(painter, picture, between_ticks);
}

}  // namespace

void draw_run(Canvas& canvas, const View& view, double density, const RunPicture& picture,
              double between_ticks) {
    draw_board(canvas, view, density, picture, between_ticks);
    if (view.shows_whole_world()) {
        return;
    }
    const Vec2 goal = picture.run.board().centre(picture.run.position().mouse);
    if (!picture.with_minimap || is_dark(picture)) {
        for (std::size_t index = 0; index < picture.run.puzzle().hidden.size(); ++index) {
            const auto [place, what] = picture.run.puzzle().hidden[index];
            if (!picture.run.has_found(index)) {
                draw_way_to(canvas, view, find_sprite(what, picture.run.puzzle()),
                            picture.run.board().centre(place), 36 * density);
            }
        }
        draw_way_to(canvas, view, mouse_sprite(), goal, 52 * density);
        return;
    }

    const Vec2 cat = picture.player.motion.centre(between_ticks);
    const View map = minimap_view(view, cat, density);
    draw_minimap(canvas, map, view, picture.run.puzzle(), density);
    if (picture.hint != nullptr && !picture.next_move_only) {
        draw_thin_route(canvas, map, picture.run.board(), picture.hint->tiles(),
                        std::max(1, static_cast<int>(map.scale)));
    }
    const int side = engine::round_to_int(20 * density);
    canvas.draw(mouse_sprite(), Rect::around(map.to_pixel(goal), {side, side}));
    canvas.draw(cat_face(picture.player.cat), Rect::around(map.to_pixel(cat), {side, side}));
}

}  // namespace catmaze
