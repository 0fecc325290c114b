#pragma once

#include "game/player/settings.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

/// The card that ends a game in any mode: it slides in, with the cat on top and confetti if earned.
class ResultCard {
public:
    void tick();

    struct Contents {
        Sprite portrait;
        Message title;
        std::optional<Sprite> companion;
        bool with_prize = false;
        MenuItem main;
        std::vector<MenuItem> others;  ///< They follow Home.
    };

    /// The room that is left for the screen to fill.
    struct Blanks {
        Box news;
        Box prize;
    };

    Blanks lay_out(Ui& ui, Menu& menu, const Settings& settings, Contents contents);

    void draw_confetti(Canvas& canvas, const Settings& settings, double between_ticks) const;
    IdleTime idle_time(const Settings& settings) const;

    int age() const { return age_; }

private:
    int age_ = 0;
    Point confetti_source_;
    double density_ = 1;
};

}  // namespace catmaze
