#include "game/screens/common/mode_page.hpp"

namespace catmaze {

Column open_mode_page(Ui& ui, Menu& menu, Scenery& scenery, const ModePage& page) {
    Box room = ui.screen().inset(scene_margin(ui));
    Box bar = room.cut_top(bar_height(ui), 6);
    show_way_back(menu, bar);
    ui.label(bar, ui.text(page.title),
             {.size = 30, .weight = Weight::Bold, .align = Align::Left, .outlined = true});

    const Box whole = room.centred(page.width, Column::height_wanted(ui) + 36);
    card(ui, whole, 26);
    scenery.arrange({page.style, ui.to_pixels(room), {ui.to_pixels(whole)}, ui.pixels_per_unit()});
    return {ui, whole.inset(18).moved(0, -2)};
}

}  // namespace catmaze
