#pragma once

#include "game/app/app_services.hpp"

namespace catmaze {

/// Rebinding keys. A key that is in use is swapped, so that no action is ever left without one.
class KeysScreen final : public Screen {
public:
    explicit KeysScreen(AppServices& app) : app_(app) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("keys.title")); }

private:
    void listen(Ui& ui, Action action);
    void bind(Action action, Key key);
    void show_binding(Ui& ui, Box row, Action action);

    AppServices& app_;
    std::optional<Action> listening_;
    Message status_ = message("keys.guide");
};

}  // namespace catmaze
