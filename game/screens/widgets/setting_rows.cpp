#include "game/screens/widgets/setting_rows.hpp"

#include "game/screens/widgets/labels.hpp"

namespace catmaze {

int stepper_row(Ui& ui, Box row, const char* id, const Message& value) {
    const Box control = labelled(ui, row, ui.text(id));
    return stepper(ui, id, control, ui.text(value));
}

void number_row(Ui& ui, AppServices& app, Box row, const char* id, int Settings::*member,
                std::span<const int> choices, const char* unit) {
    const int value = app.settings().*member;
    if (const int step = stepper_row(ui, row, id, message(unit, value))) {
        app.profile().set(member, stepped(choices, value, step));
    }
}

void autoplay_speed_row(Ui& ui, AppServices& app, Box row) {
    number_row(ui, app, row, "settings.autoplay_speed", &Settings::autoplay_speed, autoplay_speeds,
               "settings.speed");
}

void wasd_switch(Ui& ui, AppServices& app, Box box) {
    const bool on = app.settings().wasd;
    if (toggle(ui, "wasd", box, ui.text("wasd.switch", wasd_letters()), on)) {
        app.profile().set(&Settings::wasd, !on);
    }
}

}  // namespace catmaze
