#include "engine/ui/screen_keyboard.hpp"

#include "engine/ui/widgets.hpp"

namespace engine {

Input ScreenKeyboard::filter(Input input, const UiContext& context, std::optional<Rect> field) {
    const Pointer& pointer = input.pointer;
    const bool taps_field =
        field && pointer.by_finger && pointer.released && field->contains(pointer.position);
    shown_ = field && !input.press && (shown_ || taps_field);

    Ui ui(context, widgets_, input);
    if (!shown_) {
        return input;
    }
    Box screen = ui.screen().inset(2);
    const int height = screen.width < 600 ? 344 : 208;
    const bool field_is_low = field->centre().y > context.pixels.height / 2;
    const Box panel =
        (field_is_low ? screen.cut_top(height) : screen.cut_bottom(height)).centred(900, height);

    Input typed = input;
    if (ui.to_pixels(panel).contains(pointer.position)) {
        typed.pointer = {.by_finger = pointer.by_finger};
    }
    lay_out(ui, panel, typed);
    ui.finish();
    return typed;
}

void ScreenKeyboard::lay_out(Ui& ui, Box panel, Input& typed) {
    // All that a code, a number or the name of a file is likely to need. Ten keys do not fit across
    // a phone.
    const bool is_narrow = panel.width < 600;
    const std::string_view letters = is_narrow ? "abcdefghijklmnopqrstuvwxyz-_1234567890./"
                                               : "1234567890qwertyuiopasdfghjkl-zxcvbnm._/";
    constexpr int gap = 4;

    ui.fill(panel, 18, ui.palette().ink);
    Box room = panel.inset(6);
    const std::vector<Box> controls = is_narrow ? room.cut_bottom(finger_size, gap).columns(3, gap)
                                                : room.cut_right(80, gap).grid(1, 3, gap);
    const std::vector<Box> keys = is_narrow ? room.grid(7, 6, gap) : room.grid(10, 4, gap);
    for (std::size_t index = 0; index < letters.size(); ++index) {
        const std::string letter(1, letters[index]);
        if (button(ui, "keyboard." + letter, keys[index], letter, Emphasis::Plain,
                   Reach::PointerOnly)) {
            typed.text = letter;
        }
    }

    if (icon_button(ui, "keyboard.erase", controls[0], Sprite("icons/left"))) {
        typed.press = KeyPress{Key::Backspace};
    }
    if (icon_button(ui, "keyboard.enter", controls[1], Sprite("icons/tick"))) {
        typed.press = KeyPress{Key::Enter};
    }
    shown_ = !icon_button(ui, "keyboard.hide", controls[2], Sprite("icons/cross"));
}

}  // namespace engine
