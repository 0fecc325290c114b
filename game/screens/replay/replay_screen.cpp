#include "game/screens/replay/replay_screen.hpp"

#include "game/screens/widgets/labels.hpp"

namespace catmaze {

Transition ReplayScreen::update(const Input& input) {
    player_->advance(input, paused_ ? 0 : speed_);
    const auto action = app_.controls(Action::PlayPause).action_in(input);
    return action ? perform(*action) : Transition::stay();
}

Transition ReplayScreen::lay_out(Ui& ui) {
    SidePanel panel(ui, app_, 7);
    player_->lay_out(ui, panel);

    const char* const when_playing = paused_ ? "replay.play" : "action.pause";
    panel.action_row(Action::PlayPause, message(player_->ended() ? "replay.again" : when_playing));
    panel.action_row(Action::Slower, message("replay.slower"));
    panel.action_row(Action::Faster, message("replay.faster", speed_));
    if (const std::optional<Message> label = player_->routes_label()) {
        panel.action_row(Action::Route, *label, routes_);
    }
    panel.action_row(Action::Restart);
    panel.zoom_row();
    panel.action_row(Action::Pause, message("button.back"));
    const std::optional<Action> chosen = ui.take_back() ? Action::Pause : panel.clicked();
    return chosen ? perform(*chosen) : Transition::stay();
}

Transition ReplayScreen::perform(Action action) {
    constexpr std::array speeds{1, 2, 4, 8, 16};
    if (action == Action::Restart || (action == Action::PlayPause && player_->ended())) {
        player_->rewind();
        paused_ = false;
    } else if (action == Action::PlayPause) {
        paused_ = !paused_;
    } else if (action == Action::Route) {
        routes_ = !routes_;
    } else if (action == Action::Slower || action == Action::Faster) {
        speed_ = stepped(speeds, speed_, action == Action::Faster ? 1 : -1);
    } else {
        player_->board().zoom(action);
    }
    return action == Action::Pause ? Transition::pop() : Transition::stay();
}

}  // namespace catmaze
