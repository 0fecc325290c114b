#include "game/screens/race/race_menu_screen.hpp"

#include <fmt/core.h>

#include "game/app/app_services.hpp"
#include "game/screens/common/labels.hpp"
#include "game/screens/common/mode_page.hpp"
#include "game/screens/common/setting_rows.hpp"

namespace catmaze {

RaceMenuScreen::RaceMenuScreen(AppServices& app)
    : app_(app), setup_(app.settings().race), picker_(app, FormPicker::Range::Coded) {
    picker_.choose(setup_.form);
}

Transition RaceMenuScreen::lay_out(Ui& ui) {
    ui.focus_first("race.start");
    Menu menu(ui);
    Column column =
        open_mode_page(ui, menu, scenery_, {"race.title", 700, &style_of(Land::Seaside)});
    menu.item(column.row(66), {"race.start", [this] { return go::Race{setup_}; }, Emphasis::Main});
    column.paragraph(ui.text("race.goal"), {17, Weight::Bold});

    const std::vector<Box> seats = column.cells(2, 250, 154, 12);
    for (const Side side : both_sides) {
        show_racer(ui, seats[static_cast<std::size_t>(side)], side);
    }

    if (picker_.lay_out(ui, labelled(ui, column.row(), ui.text("form.shape")))) {
        setup_.form = picker_.forms().front();
    }
    const int step =
        stepper_row(ui, column.row(), "size.title", message(fmt::format("size.{}", setup_.size)));
    setup_.size = std::clamp(setup_.size + step, 0, static_cast<int>(race_sizes.size()) - 1);
    column.end();
    app_.profile().set(&Settings::race, setup_);
    return ui.take(Key::F1) ? go::Help{HelpTopic::Race} : menu.choice();
}

void RaceMenuScreen::show_racer(Ui& ui, Box box, Side side) {
    ui.fill(box, 20, mix(colors::card, colors::floor, 0.45));
    Box room = box.inset(8, 6);
    cat_picker(ui, app_.profile(), app_.audio(), room.cut_top(70, 2), side);

    Racer& racer = setup_.on(side);
    const auto count = static_cast<int>(computer_speeds.size());
    const auto index = static_cast<int>(racer);
    const int step = stepper(ui, side == Side::Left ? "racer.left" : "racer.right",
                             room.cut_top(finger_size, 2), ui.text(fmt::format("racer.{}", index)));
    racer = static_cast<Racer>((index + step + count) % count);
    // Somebody has to play.
    if (racer != Racer::Person) {
        setup_.on(other(side)) = Racer::Person;
    }

    if (racer == Racer::Person) {
        const Message keys = setup_.has_two_people()
                                 ? player_keys_label(app_.input_style(), static_cast<int>(side))
                                 : move_keys_label(app_.input_style());
        ui.label(room, ui.text(keys), {.size = 16, .color = colors::soft_ink});
    }
}

}  // namespace catmaze
