#pragma once

#include "game/app/audio.hpp"
#include "game/app/screen.hpp"
#include "game/rules/race/race_setup.hpp"
#include "game/screens/common/result_card.hpp"

namespace catmaze {

class RaceOverScreen final : public DialogScreen {
public:
    RaceOverScreen(const Settings& settings, Audio& audio, RaceSetup setup, std::array<int, 2> wins)
        : DialogScreen("race.over"), settings_(settings), setup_(std::move(setup)), wins_(wins) {
        audio.play(Sound::Win);
    }

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_above(Canvas& canvas, double between_ticks) const override {
        card_.draw_confetti(canvas, settings_, between_ticks);
    }
    IdleTime idle_time() const override { return card_.idle_time(settings_); }

private:
    Settings settings_;
    RaceSetup setup_;
    std::array<int, 2> wins_;
    ResultCard card_;
};

}  // namespace catmaze
