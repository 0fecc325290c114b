#include "game/screens/lab/lab_help_screen.hpp"

#include "game/screens/widgets/menu.hpp"
#include "game/view/search_view.hpp"

namespace catmaze {
namespace {

void explain_numbers(Ui& ui, Box row) {
    const Box tile = row.cut_left(row.height, 24);
    ui.sprite(state_sprite(TileState::Closed), tile);
    ui.sprite(Sprite().add("search/arrow", "rotate(180 50 50)"),
              tile.centred(30, 30).moved(-tile.width / 2, 0));
    Box face = tile.inset(10);
    ui.label(face.cut_top(face.height * 3 / 5), "f", {42, Weight::Bold});
    ui.label(face.cut_left(face.width / 2), "g", {28, Weight::Bold});
    ui.label(face, "h", {28, Weight::Bold});
    ui.paragraph(row, ui.text("legend.numbers"), {.size = 17, .align = Align::Left});
}

}  // namespace

Transition LabHelpScreen::lay_out(Ui& ui) {
    Box room = dialog(ui, 680, 610, ui.text("legend.title"));
    explain_numbers(ui, room.cut_top(124, 12).inset(10, 0));

    const std::array<std::pair<Sprite, const char*>, 5> kinds{{
        {state_sprite(TileState::Open), "legend.open"},
        {state_sprite(TileState::Current), "legend.current"},
        {state_sprite(TileState::Closed), "legend.closed"},
        {Sprite("search/route"), "legend.route"},
        {state_sprite(TileState::Closed).add("search/mud"), "legend.mud"},
    }};
    for (const auto& [sprite, key] : kinds) {
        Box row = room.cut_top(40, 4).inset(10, 0);
        ui.sprite(sprite, row.cut_left(40, 16));
        ui.label(row, ui.text(key), {.size = 17, .align = Align::Left});
    }

    Menu menu(ui);
    menu.item(room.cut_bottom(50, 6).centred(220, 50),
              {"button.back", Transition::pop, Emphasis::Main});
    menu.on_back(Transition::pop);
    ui.paragraph(room, ui.text("legend.keys"), {.size = 16, .color = colors::soft_ink});
    return ui.take(Key::F1) ? Transition::pop() : menu.choice();
}

}  // namespace catmaze
