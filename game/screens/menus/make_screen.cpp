#include "game/screens/menus/make_screen.hpp"

#include "game/screens/widgets/picture_card.hpp"

namespace catmaze {

Transition MakeScreen::lay_out(Ui& ui) {
    Dialog dialog(ui, 720, ui.text("make.title"));
    Menu menu(ui);
    const std::vector<Box> cards = dialog.cells(3, 170, is_narrow(ui) ? 150 : 190, 10);
    show_picture_card(ui, menu, cards[0], {"custom.title", goes(go::CustomMaze{})},
                      {Color::hex(0xb7db75), {Sprite("modes/shapes")}, message("make.custom")});
    show_picture_card(ui, menu, cards[1], {"sheets.title", goes(go::Worksheets{})},
                      {Color::hex(0xffb3c1), {Sprite("modes/sheet")}, message("make.sheets")});
    show_picture_card(ui, menu, cards[2], {"open.title", goes(go::Browse{})},
                      {colors::sky, {Sprite("modes/folder")}, message("make.open")});
    menu.back_button(dialog.footer());
    return menu.choice();
}

}  // namespace catmaze
