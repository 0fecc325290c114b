#pragma once

#include "game/screens/widgets/form_field.hpp"

namespace catmaze {

/// Asks for the size of an empty room, in tiles.
class RoomScreen final : public Screen {
public:
    RoomScreen(AppServices& app, std::function<void(Maze)> use) : app_(app), use_(std::move(use)) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("edit.room")); }

private:
    std::optional<Size> read_size();
    Transition make_room();

    AppServices& app_;
    std::function<void(Maze)> use_;
    FormField width_{"custom.width", engine::TextField("11")};
    FormField height_{"custom.height", engine::TextField("9")};
};

}  // namespace catmaze
