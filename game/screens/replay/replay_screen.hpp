#pragma once

#include "game/app/screen.hpp"
#include "game/screens/replay/replay_player.hpp"

namespace catmaze {

/// Plays, pauses and hurries a recorded game.
class ReplayScreen final : public Screen {
public:
    ReplayScreen(AppServices& app, std::unique_ptr<ReplayPlayer> player)
        : app_(app), player_(std::move(player)) {}

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override {
        player_->draw(canvas, routes_, stopped() ? 0 : between_ticks);
    }
    bool keeps_screen_on() const override { return !stopped(); }
    IdleTime idle_time() const override {
        return stopped() ? player_->board().idle_time() : IdleTime::none();
    }
    Message window_title() const override { return screen_title(message("replay.title")); }

    const ReplayPlayer& player() const { return *player_; }

private:
    Transition perform(Action action);
    bool stopped() const { return paused_ || player_->ended(); }

    AppServices& app_;
    std::unique_ptr<ReplayPlayer> player_;
    int speed_ = 1;
    bool paused_ = false;
    bool routes_ = true;
};

}  // namespace catmaze
