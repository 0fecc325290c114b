#pragma once

#include "game/app/screen.hpp"
#include "game/rules/basics/help_topic.hpp"

namespace catmaze {

/// How to play, with the keys in force.
class HelpScreen final : public DialogScreen {
public:
    explicit HelpScreen(AppServices& app, HelpTopic topic = HelpTopic::Mazes)
        : DialogScreen("help.title"), app_(app), topic_(topic) {}

    Transition lay_out(Ui& ui) override;

private:
    AppServices& app_;
    HelpTopic topic_;
};

}  // namespace catmaze
