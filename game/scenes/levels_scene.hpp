#pragma once

#include "game/scenes/shell.hpp"

namespace catmaze {

/// Every level reached, with its stars: pick one to play again, or start over.
class LevelsScene final : public Scene {
public:
    explicit LevelsScene(Shell& shell);

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("levels.title")); }

private:
    bool show_level(Ui& ui, Box box, int level) const;
    Transition ask_to_start_over();

    Shell& shell_;
    int page_;
};

}  // namespace catmaze
