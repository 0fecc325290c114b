#pragma once

#include "game/app/app_services.hpp"

namespace catmaze {

/// A banner for a player who presses W, S or D while they do nothing. Play goes on beneath it.
class WasdOffer {
public:
    void update(const AppServices& app, const Input& input);
    void lay_out(Ui& ui, AppServices& app, Box board);

    bool covers(Point pixel) const { return ticks_left_ > 0 && area_.contains(pixel); }
    bool is_pressed(const Input& input) const {
        return (input.pointer.pressed && covers(input.pointer.position)) ||
               (!input.fingers.empty() && covers(input.fingers.front().start));
    }
    IdleTime idle_time() const {
        return ticks_left_ > 0 ? IdleTime::for_ticks(ticks_left_) : IdleTime::until_input();
    }

private:
    int ticks_left_ = 0;
    Rect area_;
};

}  // namespace catmaze
