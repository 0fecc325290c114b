#include "game/screens/dialogs/pause_screen.hpp"

#include <algorithm>

#include "game/app/app_services.hpp"
#include "game/screens/common/grown_ups.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

PauseScreen::PauseScreen(AppServices& app, HelpTopic help, std::function<Transition()> restart,
                         Extras extras)
    : DialogScreen("pause.title"),
      app_(app),
      help_(help),
      restart_(std::move(restart)),
      extras_(std::move(extras)) {
    const auto take_picture = [&app] {
        app.ask_for_screenshot();
        return Transition::pop();
    };
    extras_.items.insert(extras_.items.end(), {{"pause.screenshot", take_picture},
                                               {"settings.title", goes(go::Settings{})},
                                               {"help.title", goes(go::Help{help})}});
}

Transition PauseScreen::lay_out(Ui& ui) {
    if (ui.take(Key::PadStart)) {
        return Transition::pop();
    }
    if (ui.take(Key::F1)) {
        return go::Help{help_};
    }
    return shows_extras_ ? show_extras(ui, app_, extras_, stays([this] { shows_extras_ = false; }))
                         : show_pictures(ui);
}

Transition PauseScreen::show_pictures(Ui& ui) {
    constexpr int card_height = 310;
    dim(ui);
    const Box screen = ui.screen().inset(6);
    const int seat_side = screen.height < card_height + 90 ? 0 : 150;
    Box whole = screen.centred(380, card_height + seat_side * 3 / 4);
    const Box seat = Box(whole).cut_top(seat_side).centred(seat_side, seat_side);
    whole.cut_top(seat_side * 3 / 4);
    card(ui, whole, 28);
    if (seat_side > 0) {
        ui.sprite(cat_sprite(app_.cat(), {.mood = Mood::Blinking}), seat);
    }

    Box room = whole.inset(16, 12);
    const std::vector<Box> places = room.cut_bottom(72 + 32, 10).columns(3, 2);
    room.cut_top(seat_side / 5);
    const int side = std::min(room.height, 124);

    Menu menu(ui);
    menu.on_back(Transition::pop);
    const engine::Response resume = ui.interact("pause.resume", room.centred(side, side));
    ui.sprite(icon_sprite("play"),
              raised_pill(ui, room.centred(side, side), resume, Emphasis::Main).inset(side / 6));
    if (resume.clicked) {
        menu.choose(Transition::pop);
    }
    menu.disc(places[0], {.id = "pause.again", .choose = restart_, .icon = "again"});
    menu.disc(places[1], {.id = "button.menu", .choose = goes(go::Title{}), .icon = "home"});
    menu.disc(places[2],
              {.id = "button.more",
               .choose = for_grown_ups(app_.settings(), stays([this] { shows_extras_ = true; })),
               .icon = "more"});
    return menu.choice();
}

}  // namespace catmaze
