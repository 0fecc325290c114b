#include "game/scenes/replay/replay_scene.hpp"

#include "game/scenes/labels.hpp"

namespace catmaze {

Transition ReplayScene::update(const Input& input) {
    reel_->advance(input, paused_ ? 0 : speed_);
    const auto action = input.press ? shell_.controls().action_for(*input.press) : std::nullopt;
    return action ? perform(*action) : Transition::stay();
}

Transition ReplayScene::lay_out(Ui& ui) {
    SidePanel panel(ui, shell_, 5);
    reel_->lay_out(ui, panel);

    const Message speed_keys =
        message("key.pair", key_label(shell_, Action::Slower), key_label(shell_, Action::Faster));
    panel.action_row(break_action, message(stopped() ? "replay.play" : "action.pause"));
    panel.speed_row(Action::Faster, speed_keys, message("replay.speed", speed_));
    panel.action_row(Action::Restart);
    panel.zoom_row();
    panel.action_row(Action::Pause, message("button.back"));
    const std::optional<Action> chosen = ui.take_back() ? Action::Pause : panel.clicked();
    return chosen ? perform(*chosen) : Transition::stay();
}

Transition ReplayScene::perform(Action action) {
    constexpr std::array speeds{1, 2, 4, 8, 16};
    if (action == Action::Restart || (action == break_action && reel_->ended())) {
        reel_->rewind();
        paused_ = false;
    } else if (action == break_action) {
        paused_ = !paused_;
    } else if (action == Action::Slower || action == Action::Faster) {
        speed_ = stepped(speeds, speed_, action == Action::Faster ? 1 : -1);
    } else {
        reel_->board().zoom(action);
    }
    return action == Action::Pause ? Transition::pop() : Transition::stay();
}

}  // namespace catmaze
