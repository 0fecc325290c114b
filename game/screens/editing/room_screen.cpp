#include "game/screens/editing/room_screen.hpp"

#include "game/maze/editing/rooms.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

Transition RoomScreen::lay_out(Ui& ui) {
    Dialog form(ui, 560, ui.text("edit.room"));
    const FormField::Result across = width_.number_row(ui, form, most_tiles_a_side);
    const FormField::Result down = height_.number_row(ui, form, most_tiles_a_side);
    if (across.changed || down.changed) {
        read_size();
    }

    Menu menu(ui);
    menu.row(form.footer(), {{"room.make", [this] { return make_room(); }, Emphasis::Main},
                             {"button.cancel", Transition::pop}});
    menu.on_back(Transition::pop);
    return across.entered || down.entered ? make_room() : menu.choice();
}

std::optional<Size> RoomScreen::read_size() {
    Size size;
    width_.check([&] { size.width = parse_side(width_.field.text(), most_tiles_a_side); });
    height_.check([&] {
        size.height = parse_side(height_.field.text(), most_tiles_a_side);
        if (size.area() == 1) {
            throw engine::Error("room.too_small");
        }
    });
    return width_.fault || height_.fault ? std::nullopt : std::optional{size};
}

Transition RoomScreen::make_room() {
    const std::optional<Size> size = read_size();
    if (!size) {
        return Transition::stay();
    }
    use_(empty_room(*size));
    return Transition::pop();
}

}  // namespace catmaze
