#pragma once

#include "game/app/app_services.hpp"
#include "game/rules/race/race_setup.hpp"
#include "game/screens/common/result_card.hpp"

namespace catmaze {

class RaceOverScreen final : public Screen {
public:
    RaceOverScreen(AppServices& app, RaceSetup setup, std::array<int, 2> wins)
        : app_(app), setup_(std::move(setup)), wins_(wins) {
        app.play(Sound::Win);
    }

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_above(Canvas& canvas, double between_ticks) const override {
        card_.draw_confetti(canvas, app_.settings(), between_ticks);
    }
    IdleTime idle_time() const override { return card_.idle_time(app_.settings()); }
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("race.over")); }

private:
    AppServices& app_;
    RaceSetup setup_;
    std::array<int, 2> wins_;
    ResultCard card_;
};

}  // namespace catmaze
