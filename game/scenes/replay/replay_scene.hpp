#pragma once

#include "game/scenes/replay/reel.hpp"

namespace catmaze {

/// Plays, pauses and hurries a recorded game.
class ReplayScene final : public Scene {
public:
    ReplayScene(Shell& shell, std::unique_ptr<Reel> reel) : shell_(shell), reel_(std::move(reel)) {}

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override {
        reel_->draw(canvas, routes_, stopped() ? 0 : between_ticks);
    }
    Rest rest() const override { return stopped() ? reel_->board().rest() : Rest::none(); }
    Message window_title() const override { return screen_title(message("replay.title")); }

    const Reel& reel() const { return *reel_; }

private:
    Transition perform(Action action);
    bool stopped() const { return paused_ || reel_->ended(); }

    Shell& shell_;
    std::unique_ptr<Reel> reel_;
    int speed_ = 1;
    bool paused_ = false;
    bool routes_ = true;
};

}  // namespace catmaze
