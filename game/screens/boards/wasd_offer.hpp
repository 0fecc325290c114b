#pragma once

#include "engine/ui/notices.hpp"
#include "game/app/input_style.hpp"
#include "game/app/profile.hpp"
#include "game/app/screen.hpp"

namespace catmaze {

/// A banner for a player who presses W, S or D while they do nothing. Play goes on beneath it.
class WasdOffer {
public:
    void update(InputStyle style, const Input& input);
    void lay_out(Ui& ui, Profile& profile, engine::Notices& notices, Box board);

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
