#pragma once

#include "game/scenes/shell.hpp"

namespace catmaze {

/// A banner for a player who presses W, S or D while they do nothing. Play goes on beneath it.
class WasdOffer {
public:
    void update(const Shell& shell, const Input& input);
    void lay_out(Ui& ui, Shell& shell, Box board);

    bool covers(Point pixel) const { return ticks_left_ > 0 && area_.contains(pixel); }
    Rest rest() const {
        return ticks_left_ > 0 ? Rest::for_ticks(ticks_left_) : Rest::until_input();
    }

private:
    int ticks_left_ = 0;
    Rect area_;
};

/// The switch itself, as the title screen and the menus show it.
void wasd_switch(Ui& ui, Shell& shell, Box box, std::optional<Color> label_color = {});

}  // namespace catmaze
