#pragma once

#include "game/screens/widgets/menu.hpp"

namespace catmaze {

/// The card that ends a game in any mode: it slides in, with the cat on top and confetti if earned.
class ResultCard {
public:
    void tick();

    /// Returns the room below the title.
    Box lay_out(Ui& ui, int width, int height, const Sprite& portrait, const Message& title);
    /// `main` and Exit, and below them Menu and `others`.
    static Transition show_buttons(Ui& ui, Box room, const MenuItem& main,
                                   std::vector<MenuItem> others);

    void draw_confetti(Canvas& canvas, const Settings& settings, double between_ticks) const;
    IdleTime idle_time(const Settings& settings) const;

    int age() const { return age_; }

private:
    int age_ = 0;
    Point confetti_source_;
};

}  // namespace catmaze
