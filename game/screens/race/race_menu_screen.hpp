#pragma once

#include "game/rules/race/race_setup.hpp"
#include "game/screens/common/form_picker.hpp"
#include "game/view/scenes/scenery.hpp"

namespace catmaze {

/// Before a race: the two cats, who steers them, and the maze. The player's settings keep them.
class RaceMenuScreen final : public Screen {
public:
    explicit RaceMenuScreen(AppServices& app);

    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double /*between_ticks*/) const override {
        scenery_.draw(canvas);
    }
    std::optional<std::string_view> tune() const override { return "title"; }
    Message window_title() const override { return screen_title(message("race.menu")); }

private:
    void show_racer(Ui& ui, Box box, Side side);

    AppServices& app_;
    RaceSetup setup_;
    FormPicker picker_;
    Scenery scenery_;
};

}  // namespace catmaze
