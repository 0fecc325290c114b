#include "game/screens/maker/make_screen.hpp"

#include "game/screens/common/mode_page.hpp"
#include "game/screens/common/picture_card.hpp"
#include "game/view/art/pieces.hpp"

namespace catmaze {

Transition MakeScreen::lay_out(Ui& ui) {
    ui.focus_first("maker.title");
    Menu menu(ui);
    Column column =
        open_mode_page(ui, menu, scenery_, {"make.title", 760, &style_of(World::House)});
    const int height = is_narrow(ui) || is_low(ui) ? 120 : 200;

    const std::vector<Box> own = column.cells(2, 140, height, 10);
    show_picture_card(ui, menu, own[0], {"maker.title", goes(go::Maker{})},
                      {Color::hex(0xffd98a),
                       {Sprite("modes/pencil"), piece_sprite({Piece::Kind::Fish}),
                        piece_sprite({Piece::Kind::Key})},
                       message("make.maker")});
    show_picture_card(ui, menu, own[1], {"shelf.title", goes(go::MyMazes{})},
                      {Color::hex(0xcdbcf0), {Sprite("modes/shelf")}, message("make.shelf")});

    const std::vector<Box> others = column.cells(3, 140, height, 10);
    show_picture_card(ui, menu, others[0], {"custom.title", goes(go::CustomMaze{})},
                      {Color::hex(0xb7db75), {Sprite("modes/shapes")}, message("make.custom")});
    show_picture_card(ui, menu, others[1], {"sheets.title", goes(go::Worksheets{})},
                      {Color::hex(0xffb3c1), {Sprite("modes/sheet")}, message("make.sheets")});
    show_picture_card(ui, menu, others[2], {"open.title", goes(go::Browse{})},
                      {colors::sky, {Sprite("modes/folder")}, message("make.open")});
    column.end();
    return menu.choice();
}

}  // namespace catmaze
