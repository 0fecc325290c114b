#pragma once

#include <functional>

#include "game/rules/basics/help_topic.hpp"
#include "game/screens/dialogs/more_screen.hpp"

namespace catmaze {

/// Whether the player has just lost the means to play, so that the game should pause.
inline bool loses_control(const Input& input) {
    return input.signal == engine::Signal::FocusLost ||
           input.signal == engine::Signal::GamepadRemoved;
}

/// Resume, Again and Home as pictures, and all the rest under More.
class PauseScreen final : public DialogScreen {
public:
    PauseScreen(AppServices& app, HelpTopic help, std::function<Transition()> restart,
                Extras extras);

    Transition lay_out(Ui& ui) override;

private:
    Transition show_pictures(Ui& ui);

    AppServices& app_;
    HelpTopic help_;
    std::function<Transition()> restart_;
    Extras extras_;
    /// More is this same screen, so that what it opens leads back to the game.
    bool shows_extras_ = false;
};

}  // namespace catmaze
