#pragma once

#include "game/app/app_services.hpp"
#include "game/app/screen.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

/// Choosing who plays, and adding, renaming and removing players.
class PlayersScreen final : public DialogScreen {
public:
    explicit PlayersScreen(AppServices& app) : DialogScreen("players.title"), app_(app) {}

    Transition lay_out(Ui& ui) override;

private:
    void show_player(Ui& ui, Menu& menu, Box box, int index) const;
    void show_way_to_undo(Ui& ui, Column& column, Menu& menu) const;
    Transition ask_for_newcomer() const;
    Transition ask_for_name() const;
    Transition ask_to_remove() const;
    /// Whether someone other than `except` is shown by this name.
    bool is_taken(const std::string& name, std::optional<PlayerId> except = {}) const;

    const SaveData& data() const { return app_.profile().data(); }

    AppServices& app_;
};

}  // namespace catmaze
