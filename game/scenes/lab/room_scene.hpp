#pragma once

#include "game/scenes/form_field.hpp"

namespace catmaze {

/// Asks for the size of an empty room, in tiles.
class RoomScene final : public Scene {
public:
    RoomScene(Shell& shell, std::function<void(Maze)> use) : shell_(shell), use_(std::move(use)) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("edit.room")); }

private:
    std::optional<Size> read_size();
    Transition make_room();

    Shell& shell_;
    std::function<void(Maze)> use_;
    FormField width_{"custom.width", engine::TextField("11")};
    FormField height_{"custom.height", engine::TextField("9")};
};

}  // namespace catmaze
