#pragma once

#include "game/app/app_services.hpp"
#include "game/app/screen.hpp"

namespace catmaze {

/// The hats and collars: those that have been won can be put on, and the rest show what they take.
class WardrobeScreen final : public Screen {
public:
    explicit WardrobeScreen(AppServices& app) : app_(app) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("wardrobe.title")); }

private:
    void show_prize(Ui& ui, Box box, const Prize& prize);

    AppServices& app_;
};

}  // namespace catmaze
