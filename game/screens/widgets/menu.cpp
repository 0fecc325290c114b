#include "game/screens/widgets/menu.hpp"

#include "engine/platform/system/host.hpp"

namespace catmaze {

void show_stars(Ui& ui, Box box, int stars) {
    for (const Box place : box.columns(3, 0)) {
        ui.sprite(Sprite(stars-- > 0 ? "marks/star" : "marks/no-star"), place);
    }
}

void Menu::item(Box box, const MenuItem& item) {
    if (button(ui_, item.id, box, ui_.text(item.id), item.emphasis)) {
        chosen_ = item.choose;
    }
}

void Menu::row(Box box, std::vector<MenuItem> items) {
    std::erase_if(items, [](const MenuItem& entry) { return !entry.choose; });
    const std::vector<Box> boxes = box.columns(static_cast<int>(items.size()), 12);
    for (std::size_t index = 0; index < items.size(); ++index) {
        item(boxes[index], items[index]);
    }
}

void Menu::on_back(const std::function<Transition()>& choose) {
    if (ui_.take_back()) {
        chosen_ = choose;
    }
}

void show_mode_bar(Ui& ui, Menu& menu, Box& bar, const Message& name) {
    menu.item(bar.cut_right(120, 12), {"button.back", goes(go::Title{})});
    menu.on_back(goes(go::Title{}));
    const engine::TextStyle style{32, Weight::Bold, Align::Left, colors::card};
    ui.label(bar.cut_left(ui.width_of(ui.text(name), style), 16), ui.text(name), style);
}

std::function<Transition()> exit_choice() {
    return engine::host().is_page ? nullptr : Transition::quit;
}

}  // namespace catmaze
