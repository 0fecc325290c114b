#pragma once

#include <functional>

#include "game/files/links/link.hpp"
#include "game/rules/basics/help_topic.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

/// Whether the player has just lost the means to play, so that the game should pause.
inline bool loses_control(const Input& input) {
    return input.signal == engine::Signal::FocusLost ||
           input.signal == engine::Signal::GamepadRemoved;
}

class PauseScreen final : public DialogScreen {
public:
    /// What the paused screen offers. A choice that is empty gets no button.
    struct Choices {
        HelpTopic help = HelpTopic::Mazes;
        std::function<Transition()> restart;
        std::function<Transition()> new_maze;
        MenuItem way_back;  ///< To the screen that this game was chosen on.
        MenuItem keep;
        std::function<Transition()> lab;
        std::function<Transition()> export_maze;
        std::optional<Link> link;
        std::string code;  ///< Empty if the maze has none.
        bool wasd_switch = true;
        bool autoplay_speed = false;
    };

    PauseScreen(AppServices& app, Choices choices)
        : DialogScreen("pause.title"), app_(app), choices_(std::move(choices)) {}

    Transition lay_out(Ui& ui) override;

private:
    AppServices& app_;
    Choices choices_;
};

}  // namespace catmaze
