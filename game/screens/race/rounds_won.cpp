#include "game/screens/race/rounds_won.hpp"

#include <algorithm>

#include "game/rules/race/race_setup.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

void show_rounds_won(Ui& ui, Box box, const std::array<DressedCat, 2>& cats,
                     std::array<int, 2> wins) {
    const std::vector<Box> halves = box.columns(2, 10);
    for (std::size_t side = 0; side < halves.size(); ++side) {
        Box room = halves[side];
        ui.sprite(cat_face(cats.at(side)), room.cut_left(std::min(room.height, 44)));
        for (int won = wins.at(side); const Box place : room.columns(rounds_to_win_a_race, 0)) {
            if (won-- > 0) {
                ui.sprite(mouse_sprite(), place.inset(-3, 0).moved(0, -4));
            } else {
                ui.fill(place.centred(8, 8), 4, colors::button_edge);
            }
        }
    }
}

}  // namespace catmaze
