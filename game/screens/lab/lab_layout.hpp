#pragma once

#include "game/screens/lab/lab_help_screen.hpp"
#include "game/screens/widgets/menu.hpp"

namespace catmaze {

/// How the Lab's screens divide the window: a bar, the room for the boards, and a card below.
struct LabLayout {
    LabLayout(Ui& ui, int card_height) {
        middle = ui.screen().inset(14, 12);
        bar = middle.cut_top(42, 10);
        const Box whole = middle.cut_bottom(card_height, 8);
        engine::card(ui, whole, 20);
        card = whole.inset(18, 10);
    }

    /// Cuts the screen's name off the left of the bar.
    void show_title(Ui& ui, const Message& title) {
        const engine::TextStyle style{28, Weight::Bold, Align::Left, colors::card};
        const std::string words = ui.text(title);
        ui.label(bar.cut_left(std::min(bar.width, ui.width_of(words, style)), 20), words, style);
    }

    /// Cuts the button that explains the tiles off the right of the bar.
    void show_help_button(Ui& ui, Menu& menu) {
        if (icon_button(ui, "lab.help", bar.cut_right(bar.height, 12), Sprite("icons/help"),
                        engine::Reach::Keys) ||
            ui.take(Key::F1)) {
            menu.choose([] { return Transition::push<LabHelpScreen>(); });
        }
    }

    /// Cuts a row of buttons off the right of the bar.
    void show_buttons(Menu& menu, std::vector<MenuItem> items) {
        const int width = bar.width < 900 ? 104 : 130;
        const Box row = bar.cut_right(static_cast<int>(items.size()) * (width + 12) - 12, 12);
        menu.row(row, std::move(items));
    }

    Box bar;
    Box middle;
    Box card;
};

}  // namespace catmaze
