#include "game/screens/common/prize_meter.hpp"

#include "game/view/art/creatures.hpp"

namespace catmaze {

void show_prize_meter(Ui& ui, Box box, const Player& player) {
    const int stars = player.total_stars();
    const engine::TextStyle style{18, Weight::Bold, Align::Left};
    const std::string count = player.settings.little ? "" : std::to_string(stars);
    ui.sprite(Sprite("marks/star"), box.cut_left(26, 3));
    ui.label(box.cut_left(ui.width_of(count, style), 6), count, style);

    const Prize* const next = next_prize(stars);
    ui.sprite(prize_sprite(next != nullptr ? *next : all_prizes.back()),
              box.cut_right(box.height, 5));
    const int from = next == nullptr ? 0 : std::prev(next)->stars;
    progress_bar(ui, box.centred(box.width, 12),
                 next != nullptr ? 1.0 * (stars - from) / (next->stars - from) : 1);
}

void show_prize_button(Ui& ui, Menu& menu, Box box, const Player& player) {
    const engine::Response response = ui.interact("wardrobe.title", box);
    Box room = raised_pill(ui, box, response).inset(10, 1);
    if (room.width > 200) {
        ui.sprite(cat_face(player.settings.dressed_cat()), room.cut_left(room.height, 6));
    }
    show_prize_meter(ui, room, player);
    if (response.clicked) {
        menu.choose(goes(go::Wardrobe{}));
    }
}

}  // namespace catmaze
