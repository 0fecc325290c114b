#pragma once
#include "game/app/screen.hpp"

namespace catmaze {

/// How to read the Lab's tiles, and its keys.
class LabHelpScreen final : public Screen {
public:
    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("help.title")); }
};

}  // namespace catmaze
