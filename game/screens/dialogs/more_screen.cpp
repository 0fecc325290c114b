#include "game/screens/dialogs/more_screen.hpp"

#include "game/app/app_services.hpp"
#include "game/screens/common/file_actions.hpp"
#include "game/screens/common/grown_ups.hpp"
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

class ExtrasScreen final : public DialogScreen {
public:
    ExtrasScreen(AppServices& app, Extras extras)
        : DialogScreen("button.more"), app_(app), extras_(std::move(extras)) {}

    Transition lay_out(Ui& ui) override { return show_extras(ui, app_, extras_, Transition::pop); }

private:
    AppServices& app_;
    Extras extras_;
};

}  // namespace

Transition show_extras(Ui& ui, AppServices& app, const Extras& extras,
                       const std::function<Transition()>& back) {
    Dialog dialog(ui, is_low(ui) ? 620 : 460, ui.text("button.more"));
    Menu menu(ui);
    std::vector<MenuItem> items = extras.items;
    if (extras.link) {
        items.push_back({"link.share", [&] { return share(app.notices(), *extras.link); }});
    }
    menu.rows(dialog, std::move(items));

    if (extras.wasd_switch) {
        wasd_switch(ui, app.profile(), dialog.row());
    }
    if (extras.autoplay_speed) {
        autoplay_speed_row(ui, app.profile(), dialog.row());
    }
    if (!extras.code.empty()) {
        show_code(ui, app.notices(), dialog.row(58), extras.code);
    }
    menu.row(dialog.footer(), {{"button.back", back, Emphasis::Main}, exit_item(ui, {})});
    menu.on_back(back);
    return menu.choice();
}

MenuItem more_item(AppServices& app, std::function<Extras()> extras) {
    const auto open = [&app, extras = std::move(extras)] {
        return Transition::push<ExtrasScreen>(app, extras());
    };
    return {.id = "button.more", .choose = for_grown_ups(app.settings(), open), .icon = "more"};
}

}  // namespace catmaze
