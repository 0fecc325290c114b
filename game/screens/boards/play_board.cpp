#include "game/screens/boards/play_board.hpp"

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

void PlayBoard::begin_with(const Puzzle& puzzle) {
    if (const std::optional<JourneyStop> stop = puzzle.source.journey_stop();
        stop && stop->lap == 0) {
        camera_.zoom_to_fit();
    }
}

void PlayBoard::place(const Ui& ui, Box box, const SceneStyle& style) {
    density_ = ui.pixels_per_unit();
    camera_.set_viewport(ui.to_pixels(box.inset(board_margin)), density_);

    const View shown = view();
    needs_zooming_ = needs_zooming_ || !shown.shows_whole_world();
    const Rect maze =
        shown.world_pixels().overlap(shown.viewport).grown(ui.to_pixels(board_margin + 4));
    scenery_.arrange({&style, ui.to_pixels(box), {maze}, density_});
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
    camera_.follow(left_cat_at_ ? camera_.target() : cat);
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
    draw_scenery(canvas);
    draw_run(canvas, camera_.view(between_ticks), density_, picture, between_ticks);
}

IdleTime PlayBoard::idle_time() const {
    if (camera_.moving()) {
        return IdleTime::none();
    }
    return calm_ ? IdleTime::until_input()
                 : std::min(twitching.idle_time(age_), scenery_.idle_time());
}

}  // namespace catmaze
