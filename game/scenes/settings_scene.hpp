#pragma once

#include "game/scenes/shell.hpp"

namespace catmaze {

/// Each change takes effect, and is saved, at once.
class SettingsScene final : public Scene {
public:
    explicit SettingsScene(Shell& shell) : shell_(shell) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("settings.title")); }

private:
    Shell& shell_;
};

void autoplay_speed_row(Ui& ui, Shell& shell, Box row);

}  // namespace catmaze
