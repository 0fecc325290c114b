#pragma once

#include "game/app/screen.hpp"

namespace catmaze {

/// The ways to a maze of one's own.
class MakeScreen final : public Screen {
public:
    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("make.title")); }
};

}  // namespace catmaze
