#include "game/screens/common/picture_card.hpp"

#include <algorithm>

namespace catmaze {

void show_picture_card(Ui& ui, Menu& menu, Box box, const MenuItem& item,
                       const CardPicture& picture) {
    const engine::Response response = ui.interact(item.id, box);
    if (response.clicked) {
        menu.choose(item.choose);
    }

    const bool is_roomy = box.height >= 150 && box.width >= 170;
    Box room = raised_block(ui, box, response).inset(is_roomy ? 8 : 4);
    if (is_roomy && picture.remark) {
        ui.label(room.cut_bottom(18), ui.text(*picture.remark),
                 {.size = 14, .color = colors::soft_ink});
    }
    ui.label(room.cut_bottom(is_roomy ? 30 : 22), ui.text(item.id),
             {is_roomy ? 22 : std::min(16, box.width / 7), Weight::Bold});
    ui.fill(room, 13, picture.ground);

    room = room.inset(4);
    const int count =
        std::clamp(room.width * 8 / (room.height * 5), 1, static_cast<int>(picture.figures.size()));
    const std::vector<Box> places = room.columns(count, 0);
    for (int index = 0; index < count; ++index) {
        // The first goes in the middle, and is the largest.
        const Box place = places[(index + count / 2) % count];
        const int side = std::min(room.height, place.width * (index == 0 ? 14 : 9) / 10);
        ui.sprite(picture.figures[index], {place.x + (place.width - side) / 2,
                                           place.y + (place.height - side) / 2, side, side});
    }
}

}  // namespace catmaze
