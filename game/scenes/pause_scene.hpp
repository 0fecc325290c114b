#pragma once

#include <functional>

#include "game/rules/mode.hpp"
#include "game/scenes/shell.hpp"

namespace catmaze {

/// Whether the player has just lost the means to play, so that the game should pause.
inline bool loses_control(const Input& input) {
    return input.signal == engine::Signal::FocusLost ||
           input.signal == engine::Signal::GamepadRemoved;
}

class PauseScene final : public Scene {
public:
    /// What the paused scene offers. A choice that is empty gets no button.
    struct Choices {
        Mode mode = Mode::Classic;
        std::function<Transition()> restart;
        std::function<Transition()> new_maze;
        std::function<Transition()> map;
        std::function<Transition()> top_ten;
        std::function<Transition()> lab;
        std::function<Transition()> export_maze;
    };

    PauseScene(Shell& shell, Choices choices) : shell_(shell), choices_(std::move(choices)) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("pause.title")); }

private:
    Shell& shell_;
    Choices choices_;
};

}  // namespace catmaze
