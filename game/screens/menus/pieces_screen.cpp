#include "game/screens/menus/pieces_screen.hpp"

#include "game/screens/widgets/labels.hpp"
#include "game/screens/widgets/menu.hpp"
#include "game/view/art/creatures.hpp"
#include "game/view/level_view.hpp"

namespace catmaze {

Transition PiecesScreen::lay_out(Ui& ui) {
    Box room = dialog(ui, 700, 620, ui.text("pieces.title"));
    Menu menu(ui);
    menu.item(room.cut_bottom(50, 10).centred(220, 50),
              {"button.back", Transition::pop, Emphasis::Main});
    menu.on_back(Transition::pop);

    std::vector<std::pair<Sprite, Message>> entries;
    for (const PieceInfo& row : all_pieces) {
        // One colour or way stands for all, and the key's tip tells of its door.
        if (row.piece.variant == 0 && row.piece.kind != Piece::Kind::Door) {
            entries.emplace_back(piece_sprite(row.piece), piece_tip(app_, row));
        }
    }
    entries.emplace_back(mouse_sprite(), message("pieces.runner", mouse_hearing));

    const std::vector<Box> rows = room.grid(1, static_cast<int>(entries.size()), 6);
    for (std::size_t index = 0; index < rows.size(); ++index) {
        Box row = rows[index];
        const Box well = row.cut_left(row.height, 16);
        ui.fill(well, 14, colors::floor);
        ui.sprite(entries[index].first, well.inset(4));
        ui.paragraph(row, ui.text(entries[index].second), {.size = 17, .align = Align::Left});
    }
    return menu.choice();
}

}  // namespace catmaze
