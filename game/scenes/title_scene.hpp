#pragma once

#include "game/scenes/menu.hpp"

namespace catmaze {

class TitleScene final : public Scene {
public:
    explicit TitleScene(Shell& shell) : shell_(shell) {}

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    Rest rest() const override;
    Message window_title() const override { return message("game.name"); }

private:
    void show_name(Ui& ui, Box box) const;
    void show_cats(Ui& ui, Box box, bool two_rows);
    void show_cat(Ui& ui, Box box, Cat cat);
    void choose(Cat cat);
    Transition show_menu(Ui& ui, Box room);

    Shell& shell_;
    int age_ = 0;
    int beaming_ticks_ = 0;
};

inline Transition to_title(Shell& shell) {
    return Transition::reset<TitleScene>(shell);
}

/// For a mode's own screen: cuts its name off the left of `bar`, and Back off the right.
void show_mode_bar(Ui& ui, Shell& shell, Menu& menu, Box& bar, const Message& name);

}  // namespace catmaze
