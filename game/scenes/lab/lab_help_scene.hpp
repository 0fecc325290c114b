#pragma once

#include "game/scenes/shell.hpp"

namespace catmaze {

/// How to read the Lab's tiles, and its keys.
class LabHelpScene final : public Scene {
public:
    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("help.title")); }
};

}  // namespace catmaze
