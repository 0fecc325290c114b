#pragma once

#include "game/app/app_services.hpp"

namespace catmaze {

/// Each change takes effect, and is saved, at once.
class SettingsScreen final : public Screen {
public:
    explicit SettingsScreen(AppServices& app) : app_(app) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("settings.title")); }

private:
    AppServices& app_;
};

}  // namespace catmaze
