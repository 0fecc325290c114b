#include "game/screens/lab/searches/number_pad.hpp"

#include "engine/core/text/text.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

bool NumberPad::take_keys(Ui& ui) {
    const std::string before = text_;
    for (int digit = 0; digit <= 9; ++digit) {
        if (ui.take(static_cast<Key>(static_cast<int>(Key::Digit0) + digit))) {
            type(static_cast<char>('0' + digit));
        }
    }
    if (ui.take(Key::Period) || ui.take(Key::Comma)) {
        type('.');
    } else if (ui.take(Key::Backspace)) {
        engine::drop_last_character(text_);
    }
    return text_ != before;
}

void NumberPad::show_keys(Ui& ui, Column& column) {
    constexpr std::string_view symbols = "1234567890.";
    const std::vector<Box> places = column.cells(symbols.size() + 1, finger_size, finger_size, 2);
    for (std::size_t index = 0; index < symbols.size(); ++index) {
        if (button(ui, std::string("pad.") + symbols[index], places[index],
                   symbols.substr(index, 1))) {
            type(symbols[index]);
        }
    }
    const engine::Response erases = ui.interact("pad.erase", places.back());
    ui.sprite(icon_sprite("backspace"), raised_block(ui, places.back(), erases).inset(6));
    if (erases.clicked) {
        engine::drop_last_character(text_);
    }
}

void NumberPad::show_number(Ui& ui, Box box) const {
    ui.fill(box, 10, colors::white);
    ui.outline(box, 10, 3, colors::blue);
    ui.label(box.inset(8, 4), text_.empty() ? "?" : text_, {22, Weight::Bold});
}

std::optional<double> NumberPad::value() const {
    return engine::parse_number<double>(text_);
}

void NumberPad::type(char symbol) {
    constexpr std::size_t most_symbols = 11;
    if (text_.size() < most_symbols && (symbol != '.' || text_.find('.') == std::string::npos)) {
        text_ += symbol;
    }
}

}  // namespace catmaze
