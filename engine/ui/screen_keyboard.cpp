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
    constexpr int height = 250;
    Box screen = ui.screen().inset(6);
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
    // All that a code, a number or the name of a file is likely to need.
    constexpr std::array<std::string_view, 4> lines{"1234567890", "qwertyuiop", "asdfghjkl-",
                                                    "zxcvbnm._/"};
    constexpr int gap = 6;
    ui.fill(panel, 18, ui.palette().ink);
    Box room = panel.inset(10);
    const std::vector<Box> side = room.cut_right(90, 2 * gap).grid(1, 3, gap);

    const std::vector<Box> rows = room.grid(1, lines.size(), gap);
    for (std::size_t row = 0; row < lines.size(); ++row) {
        std::size_t column = 0;
        for (const Box place : rows[row].columns(static_cast<int>(lines[row].size()), gap)) {
            const std::string letter(1, lines[row][column++]);
            if (button(ui, "keyboard." + letter, place, letter, Emphasis::Plain,
                       Reach::PointerOnly)) {
                typed.text = letter;
            }
        }
    }
    if (icon_button(ui, "keyboard.erase", side[0], Sprite("icons/left"))) {
        typed.press = KeyPress{Key::Backspace};
    }
    if (icon_button(ui, "keyboard.enter", side[1], Sprite("icons/tick"))) {
        typed.press = KeyPress{Key::Enter};
    }
    shown_ = !icon_button(ui, "keyboard.hide", side[2], Sprite("icons/cross"));
}

}  // namespace engine
