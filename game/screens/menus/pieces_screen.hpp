#pragma once

#include "game/app/app_services.hpp"

namespace catmaze {

/// What each of Adventure's pieces does.
class PiecesScreen final : public Screen {
public:
    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("pieces.title")); }
};

}  // namespace catmaze
