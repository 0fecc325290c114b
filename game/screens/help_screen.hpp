#pragma once

#include "game/rules/mode.hpp"
#include "game/screens/app_services.hpp"

namespace catmaze {

/// How to play, with the keys in force.
class HelpScreen final : public Screen {
public:
    explicit HelpScreen(AppServices& app, Mode mode = Mode::Classic) : app_(app), mode_(mode) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("help.title")); }

private:
    AppServices& app_;
    Mode mode_;
};

}  // namespace catmaze
