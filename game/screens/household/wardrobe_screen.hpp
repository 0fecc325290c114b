#pragma once

#include "game/app/audio.hpp"
#include "game/app/screen.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

/// The hats and collars: those that have been won can be put on, and the rest show what they take.
class WardrobeScreen final : public DialogScreen {
public:
    WardrobeScreen(Profile& profile, Audio& audio)
        : DialogScreen("wardrobe.title"), profile_(profile), audio_(audio) {}

    Transition lay_out(Ui& ui) override;

private:
    void show_prize(Ui& ui, Menu& menu, Box box, const Prize& prize);

    Profile& profile_;
    Audio& audio_;
};

}  // namespace catmaze
