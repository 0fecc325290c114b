#pragma once
#include "game/app/screen.hpp"

namespace catmaze {

/// What each of Adventure's pieces does.
class PiecesScreen final : public DialogScreen {
public:
    PiecesScreen() : DialogScreen("pieces.title") {}

    Transition lay_out(Ui& ui) override;
};

}  // namespace catmaze
