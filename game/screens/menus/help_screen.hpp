#pragma once

#include "game/app/app_services.hpp"
#include "game/rules/basics/help_topic.hpp"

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
