#include "game/screens/widgets/dialogs/pause_screen.hpp"

#include "game/screens/widgets/file_actions.hpp"
#include "game/screens/widgets/menu.hpp"
#include "game/screens/widgets/setting_rows.hpp"

namespace catmaze {

Transition PauseScreen::lay_out(Ui& ui) {
    if (ui.take(Key::PadStart)) {
        return Transition::pop();
    }
    const auto help = goes(go::Help{choices_.help});
    if (ui.take(Key::F1)) {
        return help();
    }

    const int height = 446 + (choices_.lab ? 64 : 0) + (choices_.wasd_switch ? 60 : 0) +
                       (choices_.autoplay_speed ? 44 : 0);
    Box room = dialog(ui, 460, height, ui.text("pause.title"));
    Menu menu(ui);
    menu.on_back(Transition::pop);
    menu.item(room.cut_top(62, 14), {"pause.resume", Transition::pop, Emphasis::Main});
    menu.row(room.cut_top(52, 12), {{"action.restart", choices_.restart},
                                    {"action.new_maze", choices_.new_maze},
                                    {"adventure.map", choices_.map},
                                    {"chase.top_ten", choices_.top_ten}});
    if (choices_.lab) {
        menu.row(room.cut_top(52, 12),
                 {{"lab.title", choices_.lab}, {"export.title", choices_.export_maze}});
    }
    const auto take_picture = [this] {
        app_.ask_for_screenshot();
        return Transition::pop();
    };
    menu.row(room.cut_top(52, 12), {{"link.share", [this] { return share(app_, choices_.link); }},
                                    {"pause.screenshot", take_picture}});
    menu.row(room.cut_top(52, 16),
             {{"settings.title", goes(go::Settings{})}, {"help.title", help}});
    if (choices_.wasd_switch) {
        wasd_switch(ui, app_, room.cut_top(44, 6));
    }
    if (choices_.autoplay_speed) {
        autoplay_speed_row(ui, app_, room.cut_top(44));
    }
    menu.row(room.cut_bottom(52),
             {{"button.menu", goes(go::Title{})}, {"button.exit", exit_choice()}});
    return menu.choice();
}

}  // namespace catmaze
