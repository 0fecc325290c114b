#pragma once

#include "game/app/input_style.hpp"
#include "game/app/profile.hpp"
#include "game/app/screen.hpp"

namespace catmaze {

/// Rebinding keys. A key that is in use is swapped, so that no action is ever left without one.
class KeysScreen final : public DialogScreen {
public:
    explicit KeysScreen(Profile& profile) : DialogScreen("keys.title"), profile_(profile) {}

    Transition lay_out(Ui& ui) override;

private:
    Controls controls() const {
        return InputStyle{profile_.settings(), Device::Keyboard}.controls();
    }
    void listen(Ui& ui, Action action);
    void bind(Action action, Key key);
    void show_binding(Ui& ui, Box row, Action action);

    Profile& profile_;
    std::optional<Action> listening_;
    Message status_ = message("keys.guide");
};

}  // namespace catmaze
