#pragma once

#include "game/scenes/shell.hpp"

namespace catmaze {

/// What each of Adventure's pieces does.
class PiecesScene final : public Scene {
public:
    explicit PiecesScene(Shell& shell) : shell_(shell) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("pieces.title")); }

private:
    Shell& shell_;
};

}  // namespace catmaze
