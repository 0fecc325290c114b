#pragma once

#include "game/screens/widgets/menu.hpp"

namespace catmaze {

class TitleScreen final : public Screen {
public:
    explicit TitleScreen(AppServices& app) : app_(app) {}

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    IdleTime idle_time() const override;
    Message window_title() const override { return message("game.name"); }

private:
    void show_name(Ui& ui, Box box) const;
    void show_cats(Ui& ui, Box box, bool two_rows);
    void show_cat(Ui& ui, Box box, Cat cat);
    void choose(Cat cat);
    Transition show_menu(Ui& ui, Box room);

    AppServices& app_;
    int age_ = 0;
    int beaming_ticks_ = 0;
};

}  // namespace catmaze
