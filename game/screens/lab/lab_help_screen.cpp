#include "game/screens/lab/lab_help_screen.hpp"

#include "game/screens/common/menu.hpp"
#include "game/view/search/search_view.hpp"

namespace catmaze {
namespace {

void explain_numbers(Ui& ui, Column& column) {
    const Box tile = column.explained(96, 96, ui.text("legend.numbers")).inset(6).moved(6, 0);
    ui.sprite(state_sprite(PlaceState::Closed), tile);
    ui.sprite(Sprite().add("search/arrow", "rotate(180 50 50)"),
              tile.centred(24, 24).moved(-tile.width / 2, 0));
    Box face = tile.inset(10);
    ui.label(face.cut_top(face.height * 3 / 5), "f", {32, Weight::Bold});
    ui.label(face.cut_left(face.width / 2), "g", {22, Weight::Bold});
    ui.label(face, "h", {22, Weight::Bold});
}

}  // namespace

Transition LabHelpScreen::lay_out(Ui& ui) {
    Dialog dialog(ui, 680, ui.text("legend.title"));
    explain_numbers(ui, dialog);

    const std::array<std::pair<Sprite, const char*>, 6> kinds{{
        {state_sprite(PlaceState::Open), "legend.open"},
        {state_sprite(PlaceState::Current), "legend.current"},
        {state_sprite(PlaceState::Closed), "legend.closed"},
        {Sprite("search/route"), "legend.route"},
        {state_sprite(PlaceState::Closed).add("search/mud"), "legend.mud"},
        {state_sprite(PlaceState::Closed)
             .group(Sprite("marks/dot").tinted(colors::warning),
                    R"svg(transform="translate(-32 -32)")svg"),
         "legend.overestimate"},
    }};
    for (const auto& [sprite, key] : kinds) {
        ui.sprite(sprite, dialog.explained(40, 40, ui.text(key)));
    }
    dialog.paragraph(ui.text("legend.keys"), {.size = 16, .color = colors::soft_ink});

    Menu menu(ui);
    menu.back_button(dialog.footer());
    return ui.take(Key::F1) ? Transition::pop() : menu.choice();
}

}  // namespace catmaze
