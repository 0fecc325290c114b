#pragma once

#include "game/app/app_services.hpp"

namespace catmaze {

/// Every level reached, with its stars: pick one to play again, or start over.
class LevelsScreen final : public Screen {
public:
    explicit LevelsScreen(AppServices& app);

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("levels.title")); }

private:
    bool show_level(Ui& ui, Box box, int level) const;
    Transition ask_to_start_over();

    AppServices& app_;
    int page_;
};

}  // namespace catmaze
