#include "game/scenes/settings_scene.hpp"

#include "game/scenes/keys_scene.hpp"
#include "game/scenes/labels.hpp"
#include "game/scenes/menu.hpp"

namespace catmaze {
namespace {

int stepper_row(Ui& ui, Box row, const char* id, const Message& value) {
    const Box control = labelled(ui, row, ui.text(id), row.width * 11 / 20);
    return stepper(ui, id, control.centred(control.width, 38), ui.text(value));
}

void number_row(Ui& ui, Shell& shell, Box row, const char* id, int Settings::*member,
                std::span<const int> choices, const char* unit) {
    const int value = shell.settings().*member;
    if (const int step = stepper_row(ui, row, id, message(unit, value))) {
        shell.profile().set(member, stepped(choices, value, step));
    }
}

void switch_row(Ui& ui, Shell& shell, Box row, const char* id, bool Settings::*member) {
    const bool on = shell.settings().*member;
    if (toggle(ui, id, row, ui.text(id), on)) {
        shell.profile().set(member, !on);
    }
}

void language_row(Ui& ui, Shell& shell, Box row) {
    if (const int step = stepper_row(ui, row, "settings.language", message("language.name"))) {
        const std::vector<std::string> languages = engine::Strings::languages();
        const auto current = std::ranges::find(languages, shell.strings().language());
        shell.set_language(cycled<std::string>(languages, *current, step));
    }
}

void generator_row(Ui& ui, Shell& shell, Box row) {
    const Generator& generator = *shell.settings().generator;
    if (const int step = stepper_row(ui, row, "settings.generator", generator_label(generator))) {
        shell.profile().set(&Settings::generator, &cycled(all_generators(), generator, step));
    }
}

}  // namespace

void autoplay_speed_row(Ui& ui, Shell& shell, Box row) {
    number_row(ui, shell, row, "settings.autoplay_speed", &Settings::autoplay_speed,
               autoplay_speeds, "settings.speed");
}

Transition SettingsScene::lay_out(Ui& ui) {
    Box room = dialog(ui, 560, 620, ui.text("settings.title"));
    const auto row = [&room] { return room.cut_top(46); };

    language_row(ui, shell_, row());
    number_row(ui, shell_, row(), "settings.walking_speed", &Settings::walking_speed,
               walking_speeds, "settings.speed");
    autoplay_speed_row(ui, shell_, row());
    generator_row(ui, shell_, row());
    number_row(ui, shell_, row(), "settings.volume", &Settings::volume, volumes,
               "settings.percent");
    if (toggle(ui, "settings.mute", row(), ui.text("settings.mute"), shell_.muted())) {
        shell_.set_muted(!shell_.muted());
    }
    switch_row(ui, shell_, row(), "settings.always_run", &Settings::always_run);
    switch_row(ui, shell_, row(), "settings.trail", &Settings::trail);
    switch_row(ui, shell_, row(), "settings.reduced_motion", &Settings::reduced_motion);
    if (toggle(ui, "settings.fullscreen", row(), ui.text("settings.fullscreen"),
               shell_.fullscreen())) {
        shell_.set_fullscreen(!shell_.fullscreen());
    }

    Menu menu(ui);
    menu.row(room.cut_bottom(52), {{"button.back", Transition::pop, Emphasis::Main},
                                   {"keys.title", opens<KeysScene>(shell_)}});
    menu.on_back(Transition::pop);
    return menu.choice();
}

}  // namespace catmaze
