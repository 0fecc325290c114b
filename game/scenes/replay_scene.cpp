#include "game/scenes/replay_scene.hpp"

#include "game/scenes/labels.hpp"
#include "game/scenes/side_panel.hpp"

namespace catmaze {
namespace {

constexpr std::array replay_speeds{1, 2, 4, 8, 16};

/// The replay waits this long before it starts, and cuts any longer thought down to it.
constexpr int longest_wait = engine::ticks_per_second * 3 / 4;

// A replay has no use for a new maze, so that key, Space, plays and pauses.
constexpr Action play_or_pause = Action::NewMaze;

}  // namespace

ReplayScene::ReplayScene(Shell& shell, const Puzzle& puzzle, SharedReplay replay)
    : shell_(shell),
      puzzle_(puzzle),
      replay_(std::move(replay)),
      route_(guide_for(puzzle)),
      walker_(puzzle, replay_),
      board_(puzzle.maze->grid.size(), puzzle.maze->start),
      clock_(-longest_wait) {}

Transition ReplayScene::update(const Input& input) {
    if (!paused_ && !ended()) {
        const int next = walker_.playback().next_tick().value_or(clock_);
        clock_ = std::max(clock_, next - longest_wait) + speed_;
        walker_.advance_to(clock_, speed_);
    }
    board_.tick(input, walker_.motion().centre(1), shell_.settings().reduced_motion);
    const auto action = input.press ? shell_.controls().action_for(*input.press) : std::nullopt;
    return action ? perform(*action) : Transition::stay();
}

Transition ReplayScene::lay_out(Ui& ui) {
    SidePanel panel(ui, shell_, 5);
    board_.place(ui, panel.board());
    panel.describe(run(), replay_->cat, message("replay.title"));

    const bool stopped = paused_ || ended();
    const Message speed_keys =
        message("key.pair", key_label(shell_, Action::Slower), key_label(shell_, Action::Faster));
    panel.action_row(play_or_pause, message(stopped ? "replay.play" : "action.pause"));
    panel.speed_row(Action::Faster, speed_keys, message("replay.speed", speed_));
    panel.action_row(Action::Restart);
    panel.zoom_row();
    panel.action_row(Action::Pause, message("button.back"));
    const std::optional<Action> chosen = ui.take_back() ? Action::Pause : panel.clicked();
    return chosen ? perform(*chosen) : Transition::stay();
}

void ReplayScene::draw_below(Canvas& canvas, double between_ticks) const {
    // A level changes as it is played, so the route from its start would mislead.
    const Guide* const route = puzzle_.maze->is_level() ? nullptr : route_.get();
    board_.draw(canvas, {.run = run(), .player = walker_.on_board(), .hint = route},
                paused_ ? 0 : between_ticks);
}

Rest ReplayScene::rest() const {
    return paused_ || ended() ? board_.rest() : Rest::none();
}

Transition ReplayScene::perform(Action action) {
    if (action == Action::Restart || (action == play_or_pause && ended())) {
        rewind();
    } else if (action == play_or_pause) {
        paused_ = !paused_;
    } else if (action == Action::Slower || action == Action::Faster) {
        speed_ = stepped(replay_speeds, speed_, action == Action::Faster ? 1 : -1);
    } else {
        board_.zoom(action);
    }
    return action == Action::Pause ? Transition::pop() : Transition::stay();
}

void ReplayScene::rewind() {
    walker_ = Ghost(puzzle_, replay_);
    clock_ = -longest_wait;
    paused_ = false;
}

}  // namespace catmaze
