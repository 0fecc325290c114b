#pragma once

#include "game/rules/chase/chase_replay.hpp"
#include "game/screens/common/menu.hpp"
#include "game/view/scenes/scenery.hpp"

namespace catmaze {

/// Before a game of Chase: the dogs, the ways to play, and the top ten of the way chosen.
class ChaseMenuScreen final : public Screen {
public:
    /// `latest` is a game just played, whose table is shown with its row marked.
    explicit ChaseMenuScreen(AppServices& app, SharedChaseReplay latest = nullptr);

    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double /*between_ticks*/) const override {
        scenery_.draw(canvas);
    }
    std::optional<std::string_view> tune() const override { return "title"; }
    Message window_title() const override { return screen_title(message("chase.menu")); }

private:
    void show_choices(Ui& ui, Column& column, Menu& menu);
    void show_table(Ui& ui, Box room, Menu& menu) const;
    void show_game(Ui& ui, Box row, Menu& menu, int place, const TopScore& entry) const;

    AppServices& app_;
    SharedChaseReplay latest_;
    ChaseStyle style_;
    Scenery scenery_;
};

}  // namespace catmaze
