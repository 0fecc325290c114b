#include "game/screens/dialogs/pause_screen.hpp"

#include "game/app/app_services.hpp"
#include "game/screens/common/file_actions.hpp"
#include "game/screens/common/menu.hpp"
#include "game/screens/common/setting_rows.hpp"

namespace catmaze {

namespace {

void show_code(Ui& ui, engine::Notices& notices, Box row, const std::string& code) {
    const engine::Response response = ui.interact("pause.code", row);
    focus_ring(ui, row, 14, response);
    ui.fill(row, 14, response.hovered ? colors::button_edge : colors::floor);
    Box room = row.inset(8, 3);
    ui.label(room.cut_bottom(18), ui.text("play.copy"), {.size = 13, .color = colors::soft_ink});
    ui.label(room, code, {15, Weight::Bold});
    if (response.clicked) {
        copy_code(notices, code);
    }
}

}  // namespace

Transition PauseScreen::lay_out(Ui& ui) {
    if (ui.take(Key::PadStart)) {
        return Transition::pop();
    }
    const auto help = goes(go::Help{choices_.help});
    if (ui.take(Key::F1)) {
        return help();
    }

    Dialog dialog(ui, is_low(ui) ? 620 : 460, ui.text("pause.title"));
    Menu menu(ui);
    menu.on_back(Transition::pop);
    menu.item(dialog.row(58, 10), {"pause.resume", Transition::pop, Emphasis::Main});

    const std::function<Transition()> copy_link = [this] {
        return share(app_.notices(), *choices_.link);
    };
    const auto take_picture = [this] {
        app_.ask_for_screenshot();
        return Transition::pop();
    };
    menu.rows(dialog,
              {{"action.restart", choices_.restart},
               {"action.new_maze", choices_.new_maze},
               choices_.way_back,
               choices_.keep},
              90);
    menu.rows(dialog, {{"lab.title", choices_.lab},
                       {"export.title", choices_.export_maze},
                       {"link.share", choices_.link ? copy_link : nullptr},
                       {"pause.screenshot", take_picture},
                       {"settings.title", goes(go::Settings{})},
                       {"help.title", help}});
    if (choices_.wasd_switch) {
        wasd_switch(ui, app_.profile(), dialog.row());
    }
    if (choices_.autoplay_speed) {
        autoplay_speed_row(ui, app_.profile(), dialog.row());
    }
    if (!choices_.code.empty()) {
        show_code(ui, app_.notices(), dialog.row(58), choices_.code);
    }

    menu.row(dialog.footer(), {{"button.menu", goes(go::Title{})}, {"button.exit", exit_choice()}});
    return menu.choice();
}

}  // namespace catmaze
