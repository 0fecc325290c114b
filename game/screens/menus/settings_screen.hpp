#pragma once
#include "game/app/screen.hpp"

namespace catmaze {

/// Each change takes effect, and is saved, at once.
class SettingsScreen final : public DialogScreen {
public:
    explicit SettingsScreen(AppServices& app) : DialogScreen("settings.title"), app_(app) {}

    Transition lay_out(Ui& ui) override;

private:
    AppServices& app_;
};

}  // namespace catmaze
