#pragma once

#include "game/scenes/menu.hpp"
#include "game/scenes/result_card.hpp"

namespace catmaze {

class VictoryScene final : public Scene {
public:
    VictoryScene(Shell& shell, const Run& run, bool new_record);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_above(Canvas& canvas, double between_ticks) const override;
    Rest rest() const override { return card_.rest(shell_.settings()); }
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("victory.title")); }

private:
    void award_stars(Ui& ui, Box box) const;
    Message result() const;
    Message advice() const;
    MenuItem main_choice();

    Shell& shell_;
    Puzzle puzzle_;
    SharedReplay replay_;
    bool new_record_;
    ResultCard card_;
};

}  // namespace catmaze
