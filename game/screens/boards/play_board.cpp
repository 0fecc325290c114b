#include "game/screens/boards/play_board.hpp"

#include "game/screens/common/menu.hpp"
#include "game/view/maze_painter.hpp"

namespace catmaze {

void zoom(engine::Camera& camera, Action action) {
    if (action == Action::ZoomFit) {
        camera.zoom_to_fit();
    } else if (action == Action::ZoomIn || action == Action::ZoomOut) {
        camera.zoom(action == Action::ZoomIn ? 1 : -1);
    }
}

PlayBoard::PlayBoard(const Board& board, Point cat) : camera_(board.extent()) {
    camera_.jump_to(board.centre(cat));
}

void PlayBoard::frame(const Puzzle& puzzle, bool for_a_finger) {
    const std::optional<JourneyStop> stop = puzzle.source.journey_stop();
    is_small_ = stop && stop->lap == 0;
    for_a_finger_ = for_a_finger;
    if (for_a_finger) {
        camera_.set_least_tile(finger_size);
    } else {
        camera_.set_least_tile(is_small_ ? 0 : engine::readable_tile);
    }
}

void PlayBoard::place(const Ui& ui, Box box, const SceneStyle& style, std::optional<Box> tools) {
    density_ = ui.pixels_per_unit();
    // An upright phone has no width to spare for a frame.
    const int side_margin = for_a_finger_ && is_narrow(ui) ? -scene_margin(ui) : board_margin;
    camera_.set_viewport(ui.to_pixels(box.inset(side_margin, board_margin)), density_);
    const View shown = view();
    // A sliver of the outer wall is no loss.
    const Rect inside = shown.world_pixels().grown(-engine::round_to_int(shown.scale / 4));
    needs_zooming_ = needs_zooming_ || inside.width > shown.viewport.width ||
                     inside.height > shown.viewport.height;

    std::vector<Rect> keep_clear{
        shown.world_pixels().overlap(shown.viewport).grown(ui.to_pixels(board_margin + 4))};
    if (tools) {
        keep_clear.push_back(ui.to_pixels(*tools));
        box.height = std::max(box.height, tools->bottom() - box.y);
    }
    scenery_.arrange({&style, ui.to_pixels(box), std::move(keep_clear), density_});
}

bool PlayBoard::poke_scenery(const engine::Pointer& pointer) {
    return pointer.pressed && !under(pointer.position) && scenery_.poke(pointer.position);
}

void PlayBoard::glimpse_whole_maze() {
    glimpse_ticks_ = 2 * engine::ticks_per_second;
    camera_.zoom_to_fit();
}

void PlayBoard::toggle_whole_maze() {
    if (view().shows_whole_world()) {
        camera_.zoom_as_usual();
    } else {
        camera_.zoom_to_fit();
    }
}

void PlayBoard::tick(const Input& input, Vec2 cat, bool reduced_motion) {
    age_ = (age_ + 1) % twitching.period;
    calm_ = reduced_motion;
    scenery_.tick(reduced_motion);
    if (input.wheel != 0) {
        camera_.zoom(input.wheel);
    }
    if (const auto pinch = input.pinch()) {
        camera_.pinch(*pinch);
        left_cat_at_ = cat;
    } else if (left_cat_at_ != cat) {
        left_cat_at_.reset();
    }
    if (glimpse_ticks_ > 0) {
        glimpse_ticks_ = input.has_action() ? 0 : glimpse_ticks_ - 1;
        if (glimpse_ticks_ == 0) {
            camera_.zoom_as_usual();
        }
    }

    if (for_a_finger_ && input.pointer.down && !left_cat_at_) {
        // The maze should not slide away under a finger that is tracing it.
        constexpr double tiles_kept_ahead = 2.2;
        camera_.keep_in_sight(cat, tiles_kept_ahead);
    } else {
        camera_.follow(left_cat_at_ ? camera_.target() : cat);
    }
}

std::optional<Vec2> PlayBoard::under(Point pixel) const {
    const View shown = view();
    if (!shown.viewport.overlap(shown.world_pixels()).contains(pixel)) {
        return std::nullopt;
    }
    return shown.to_world(pixel);
}

void PlayBoard::draw(Canvas& canvas, RunPicture picture, double between_ticks) const {
    picture.mouse_twitches = !calm_ && twitching.active(age_);
    picture.on_a_tray = false;
    picture.with_minimap = !is_small_ && needs_zooming_;
    draw_scenery(canvas);
    draw_run(canvas, camera_.view(between_ticks), density_, picture, between_ticks);
}

IdleTime PlayBoard::idle_time() const {
    if (camera_.moving() || is_glimpsing()) {
        return IdleTime::none();
    }
    return calm_ ? IdleTime::until_input()
                 : std::min(twitching.idle_time(age_), scenery_.idle_time());
}

}  // namespace catmaze
