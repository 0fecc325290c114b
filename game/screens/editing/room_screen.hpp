#pragma once

#include "game/screens/common/form_field.hpp"

namespace catmaze {

/// Asks for the size of an empty room, in tiles.
class RoomScreen final : public Screen {
public:
    explicit RoomScreen(std::function<void(Maze)> use) : use_(std::move(use)) {}

    Transition lay_out(Ui& ui) override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("edit.room")); }

private:
    std::optional<Size> read_size();
    Transition make_room();

    std::function<void(Maze)> use_;
    FormField width_{"custom.width", engine::TextField("11")};
    FormField height_{"custom.height", engine::TextField("9")};
};

}  // namespace catmaze
