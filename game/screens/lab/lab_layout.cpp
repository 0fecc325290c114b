#include "game/screens/lab/lab_layout.hpp"

#include <algorithm>

#include "game/screens/lab/lab_help_screen.hpp"

namespace catmaze {

LabLayout::LabLayout(Ui& ui)
    : ui_(ui), compact_(ui.screen().width < 860 || ui.screen().height < 560) {
    constexpr int padding = 12;
    middle = compact_ ? ui.screen().inset(6) : ui.screen().inset(14, 10);
    bar = middle.cut_top(finger_size, 8);

    const int wanted = Column::height_wanted(ui) + 2 * padding + 4;
    Box whole;
    if (compact_ && !ui.screen().is_tall()) {
        whole = middle.cut_right(std::clamp(middle.width / 2, 300, 360), 6);
    } else {
        whole = middle.cut_bottom(
            std::min(wanted, compact_ ? middle.height * 52 / 100 : middle.height * 2 / 3), 8);
    }
    engine::card(ui, whole, 20);
    card = whole.inset(compact_ ? 14 : 18, padding);
    card.cut_bottom(4);
}

void LabLayout::show_help_button(Menu& menu) {
    const auto explain = [] { return Transition::push<LabHelpScreen>(); };
    show_disc(menu, {.id = "lab.help", .choose = explain, .icon = "help"});
    if (ui_.take(Key::F1)) {
        menu.choose(explain);
    }
}

void LabLayout::show_disc(Menu& menu, const MenuItem& item) {
    menu.disc(bar.cut_right(bar.height, compact_ ? 2 : 4), item);
}

void LabLayout::show_buttons(Menu& menu, std::vector<MenuItem> items) {
    const auto count = static_cast<int>(items.size());
    if (ui_.screen().width >= 720) {
        const int width = count > 3 ? 98 : 130;
        menu.row(bar.cut_right(count * (width + 8) - 8, 12), std::move(items));
        return;
    }
    const std::vector<Box> places =
        bar.cut_right(count * (bar.height + 2) - 2, 4).columns(count, 2);
    for (int index = 0; index < count; ++index) {
        menu.disc(places[index], items[index]);
    }
}

void LabLayout::show_title(const Message& title) {
    const engine::TextStyle style{is_narrow(ui_) ? 18 : 26, Weight::Bold, Align::Left,
                                  colors::card};
    const std::string words = ui_.text(title);
    ui_.label(bar.cut_left(std::min(bar.width, ui_.width_of(words, style)), 20), words, style);
}

}  // namespace catmaze
