#pragma once

#include "game/screens/common/form_field.hpp"

namespace catmaze {

/// Asks for the size of an empty room, in tiles.
class RoomScreen final : public DialogScreen {
public:
    explicit RoomScreen(std::function<void(Maze)> use)
        : DialogScreen("edit.room"), use_(std::move(use)) {}

    Transition lay_out(Ui& ui) override;

private:
    std::optional<Size> read_size();
    Transition make_room();

    std::function<void(Maze)> use_;
    FormField width_{"custom.width", engine::TextField("11")};
    FormField height_{"custom.height", engine::TextField("9")};
};

}  // namespace catmaze
