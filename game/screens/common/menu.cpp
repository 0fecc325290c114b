#include "game/screens/common/menu.hpp"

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

void Menu::main_item(Box box, const MenuItem& item) {
    const engine::Response response = ui_.interact(item.id, box);
    Box face = raised_pill(ui_, box, response, Emphasis::Main).inset(box.height / 3, 0);
    ui_.sprite(icon_sprite(item.icon), face.cut_right(box.height * 3 / 4, 4));
    ui_.label(face, ui_.text(item.id), {box.height * 42 / 100, Weight::Bold});
    if (response.clicked) {
        chosen_ = item.choose;
    }
}

void Menu::row(Box box, std::vector<MenuItem> items) {
    std::erase_if(items, [](const MenuItem& entry) { return !entry.choose; });
    const std::vector<Box> boxes = box.columns(static_cast<int>(items.size()), 8);
    for (std::size_t index = 0; index < items.size(); ++index) {
        item(boxes[index], items[index]);
    }
}

void Menu::rows(Column& column, std::vector<MenuItem> items, int least_width) {
    std::erase_if(items, [](const MenuItem& entry) { return !entry.choose; });
    const std::vector<Box> boxes = column.cells(static_cast<int>(items.size()), least_width, 48);
    for (std::size_t index = 0; index < items.size(); ++index) {
        item(boxes[index], items[index]);
    }
}

void Menu::disc(Box box, const MenuItem& item) {
    constexpr int label_height = 32;
    const engine::Response response = ui_.interact(item.id, box);
    if (box.height >= finger_size + label_height) {
        ui_.label(box.cut_bottom(label_height), ui_.text(item.id),
                  {.size = 14, .color = colors::soft_ink});
    }
    const int side = std::min(box.width, box.height);
    ui_.sprite(icon_sprite(item.icon),
               raised_pill(ui_, box.centred(side, side), response, item.emphasis).inset(side / 7));
    if (response.clicked) {
        chosen_ = item.choose;
    }
}

void Menu::back_button(Box row) {
    const Box box = row.centred(220, row.height);
    item(box, {"button.back", Transition::pop, Emphasis::Main});
    ui_.sprite(icon_sprite("left"), box.inset(12, 0).cut_left(28).moved(0, -2));
    on_back(Transition::pop);
}

void Menu::on_back(const std::function<Transition()>& choose) {
    if (ui_.take_back()) {
        chosen_ = choose;
    }
}

void show_way_back(Menu& menu, Box& bar) {
    menu.disc(bar.cut_left(bar.height, 10),
              {.id = "button.back", .choose = goes(go::Title{}), .icon = "left"});
    menu.on_back(goes(go::Title{}));
}

int bar_height(const Ui& ui) {
    return is_narrow(ui) || is_low(ui) ? 46 : 58;
}

int scene_margin(const Ui& ui) {
    return is_narrow(ui) || is_low(ui) ? 6 : 14;
}

Sprite icon_sprite(const char* name) {
    return Sprite(std::string("icons/") + name).tinted(colors::ink);
}

}  // namespace catmaze
