#include "game/screens/menus/pieces_screen.hpp"

#include <fmt/core.h>

#include "game/screens/common/labels.hpp"
#include "game/screens/common/menu.hpp"
#include "game/view/art/creatures.hpp"
#include "game/view/level_view.hpp"

namespace catmaze {

Transition PiecesScreen::lay_out(Ui& ui) {
    Dialog dialog(ui, 700, ui.text("pieces.title"));

    std::vector<std::pair<Sprite, Message>> entries{{Sprite("tiles/mud"), message("tip.mud")}};
    for (const PieceInfo& row : all_pieces) {
        // One colour or way stands for all, and the key's tip tells of its door.
        if (row.piece.variant == 0 && row.piece.kind != Piece::Kind::Door) {
            entries.emplace_back(piece_sprite(row.piece), message(fmt::format("tip.{}", row.name)));
        }
    }
    entries.emplace_back(running_mouse_sprite(), message("tip.runner", mouse_hearing));

    for (const auto& [sprite, tip] : entries) {
        const Box well = dialog.explained(60, 60, ui.text(tip));
        ui.fill(well, 14, colors::floor);
        ui.sprite(sprite, well.inset(4));
    }

    Menu menu(ui);
    menu.back_button(dialog.footer());
    return menu.choice();
}

}  // namespace catmaze
