#include "game/screens/menus/settings_screen.hpp"

#include "engine/platform/system/host.hpp"
#include "game/files/save/save_format.hpp"
#include "game/screens/widgets/labels.hpp"
#include "game/screens/widgets/menu.hpp"
#include "game/screens/widgets/setting_rows.hpp"

namespace catmaze {
namespace {

void switch_row(Ui& ui, AppServices& app, Box row, const char* id, bool Settings::*member) {
    const bool on = app.settings().*member;
    if (toggle(ui, id, row, ui.text(id), on)) {
        app.profile().set(member, !on);
    }
}

void export_save(AppServices& app) {
    app.save_file("saves", "catmaze-save-" + engine::date_text(engine::today()), "json",
                  write_save(app.profile().data()));
}

/// A save is opened as any file is.
Transition choose_save() {
    if (engine::host().pick_file == nullptr) {
        return go::Browse{};
    }
    engine::host().pick_file();
    return Transition::stay();
}

void language_row(Ui& ui, AppServices& app, Box row) {
    if (const int step = stepper_row(ui, row, "settings.language", message("language.name"))) {
        const std::vector<std::string> languages = engine::Strings::languages();
        const auto current = std::ranges::find(languages, app.strings().language());
        app.set_language(cycled<std::string>(languages, *current, step));
    }
}

void generator_row(Ui& ui, AppServices& app, Box row) {
    const Generator& generator = *app.settings().generator;
    if (const int step = stepper_row(ui, row, "settings.generator", generator_label(generator))) {
        app.profile().set(&Settings::generator, &cycled(all_generators(), generator, step));
    }
}

}  // namespace

Transition SettingsScreen::lay_out(Ui& ui) {
    Box room = dialog(ui, 640, 620, ui.text("settings.title"));
    const auto row = [&room] { return room.cut_top(46); };

    language_row(ui, app_, row());
    number_row(ui, app_, row(), "settings.walking_speed", &Settings::walking_speed, walking_speeds,
               "settings.speed");
    autoplay_speed_row(ui, app_, row());
    generator_row(ui, app_, row());
    number_row(ui, app_, row(), "settings.volume", &Settings::volume, volumes, "settings.percent");
    if (toggle(ui, "settings.mute", row(), ui.text("settings.mute"), app_.muted())) {
        app_.set_muted(!app_.muted());
    }
    switch_row(ui, app_, row(), "settings.always_run", &Settings::always_run);
    switch_row(ui, app_, row(), "settings.trail", &Settings::trail);
    switch_row(ui, app_, row(), "settings.reduced_motion", &Settings::reduced_motion);
    if (toggle(ui, "settings.fullscreen", row(), ui.text("settings.fullscreen"),
               app_.fullscreen())) {
        app_.set_fullscreen(!app_.fullscreen());
    }

    Menu menu(ui);
    menu.row(room.cut_bottom(52), {{"button.back", Transition::pop, Emphasis::Main},

                                   {"save.export", stays([this] { export_save(app_); })},
                                   {"save.import", choose_save},
                                   {"keys.title", goes(go::Keys{})}});
    menu.on_back(Transition::pop);
    return menu.choice();
}

}  // namespace catmaze
