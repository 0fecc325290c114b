#pragma once

#include "game/rules/mode.hpp"
#include "game/scenes/shell.hpp"

namespace catmaze {

/// How to play, with the keys in force.
class HelpScene final : public Scene {
public:
    explicit HelpScene(Shell& shell, Mode mode = Mode::Classic) : shell_(shell), mode_(mode) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("help.title")); }

private:
    Shell& shell_;
    Mode mode_;
};

}  // namespace catmaze
