#pragma once

#include "game/app/screen.hpp"
#include "game/view/scenes/scenery.hpp"

namespace catmaze {

/// The ways to a maze of one's own.
class MakeScreen final : public Screen {
public:
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double /*between_ticks*/) const override {
        scenery_.draw(canvas);
    }
    std::optional<std::string_view> tune() const override { return "title"; }
    Message window_title() const override { return screen_title(message("make.title")); }

private:
    Scenery scenery_;
};

}  // namespace catmaze
