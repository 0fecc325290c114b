#include "game/screens/common/setting_rows.hpp"

#include "game/screens/common/labels.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

int stepper_row(Ui& ui, Box row, const char* id, const Message& value) {
    const Box control = labelled(ui, row, ui.text(id));
    return stepper(ui, id, control, ui.text(value));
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

void cat_picker(Ui& ui, AppServices& app, Box box, Side side) {
    const Settings& settings = app.settings();
    const bool is_left = side == Side::Left;
    const Cat own = is_left ? settings.cat : settings.second_cat();
    const Cat taken = is_left ? settings.second_cat() : settings.cat;

    const int step =
        stepper(ui, is_left ? "cat.left" : "cat.right", box.centred(box.width, finger_size), "");
    ui.sprite(cat_face(app.dressed(own)), box);
    if (step == 0) {
        return;
    }
    const CatName* next = &cycled<CatName>(all_cats, all_cats[static_cast<std::size_t>(own)], step);
    next = next->cat == taken ? &cycled<CatName>(all_cats, *next, step) : next;
    app.profile().set(&Settings::cat, is_left ? next->cat : taken);
    app.profile().set(&Settings::friends_cat, is_left ? taken : next->cat);
    app.play(Sound::Meow);
}

}  // namespace catmaze
