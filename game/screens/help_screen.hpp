#pragma once

#include "game/rules/basics/help_topic.hpp"
#include "game/screens/app_services.hpp"

namespace catmaze {

/// How to play, with the keys in force.
class HelpScreen final : public Screen {
public:
    explicit HelpScreen(AppServices& app, HelpTopic topic = HelpTopic::Mazes)
        : app_(app), topic_(topic) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("help.title")); }

private:
    AppServices& app_;
    HelpTopic topic_;
};

}  // namespace catmaze
