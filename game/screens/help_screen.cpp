#include "game/screens/help_screen.hpp"

#include "game/screens/labels.hpp"
#include "game/screens/menu.hpp"
#include "game/screens/pieces_screen.hpp"

namespace catmaze {
namespace {

struct HelpLine {
    Message key;
    Message meaning;
};

/// Empty for the moves, which share a line, and for a key that does nothing in this mode.
std::optional<Message> meaning_in(Mode mode, Action action) {
    if (is_chase(mode)) {
        constexpr std::array as_ever{Action::Restart, Action::Pause, Action::Help};
        if (action == Action::Autoplay) {
            return message("chase.bot");
        }
        if (action == Action::Route || action == break_action) {
            return message(action == Action::Route ? "chase.routes" : "action.pause");
        }
        return std::ranges::count(as_ever, action) > 0 ? std::optional{action_label(action)}
                                                       : std::nullopt;
    }
    if (direction_of(action) || (action == Action::Preview && mode != Mode::Adventure)) {
        return std::nullopt;
    }
    if (action == Action::Lab && mode == Mode::Adventure) {
        return message("action.lab_level");
    }
    return action == wait_action && mode == Mode::Adventure ? message("action.wait")
                                                            : action_label(action);
}

std::vector<HelpLine> help_lines(const AppServices& app, Mode mode) {
    std::vector<HelpLine> lines{{move_keys_label(app), move_row_label(app)}};
    const bool shares_keyboard = mode == Mode::ChaseForTwo && !app.gamepad_in_use();
    if (shares_keyboard) {
        lines = {{bound_move_keys_label(app), message("chase.player", 1)},
                 {Message::literal(wasd_letters()), message("chase.player", 2)}};
    } else if (mode == Mode::Classic) {
        lines.push_back({app.gamepad_in_use() ? key_label(Key::PadA) : message("key.shift"),
                         message(app.settings().always_run ? "help.walk" : "help.run")});
    }
    for (const ActionInfo& row : all_actions) {
        if (const std::optional<Message> meaning = meaning_in(mode, row.action)) {
            const bool on_tab = shares_keyboard && row.action == Action::Autoplay;
            lines.push_back({on_tab ? key_label(Key::Tab) : key_label(app, row.action), *meaning});
        }
    }
    lines.push_back({key_label(Key::F11), message("settings.fullscreen")});
    lines.push_back({key_label(Key::F12), message("help.screenshot")});
    return lines;
}

void explain_stars(Ui& ui, Box room, Mode mode) {
    for (int stars = 3; stars >= 1; --stars) {
        Box row = room.cut_top(25);
        Box icons = row.cut_left(92, 12);
        for (int star = 0; star < stars; ++star) {
            ui.sprite(Sprite("marks/star"), icons.cut_right(24).centred(22, 22));
        }
        ui.label(
            row,
            ui.text(stars == 3 && mode == Mode::Adventure ? "help.stars_par"
                                                          : "help.stars" + std::to_string(stars)),
            {.size = 16, .align = Align::Left});
    }
}

void explain_signs(Ui& ui, Box room) {
    const std::array<std::pair<Sprite, const char*>, 5> signs{
        {{Sprite("marks/sleep"), "help.asleep"},
         {Sprite("marks/alarm").tinted(colors::warning), "help.waking"},
         {Sprite("pieces/catnip"), "chase.tip_catnip"},
         {Sprite("marks/alarm").tinted(colors::blue), "help.alarmed"},
         {Sprite("marks/sweat"), "help.winded"}}};
    for (const auto& [sprite, key] : signs) {
        Box row = room.cut_top(34);
        ui.sprite(sprite, row.cut_left(92, 12).inset(2));
        ui.label(row, ui.text(key), {.size = 16, .align = Align::Left});
    }
}

}  // namespace

Transition HelpScreen::lay_out(Ui& ui) {
    constexpr std::array goals{"help.goal", "help.adventure", "help.chase", "help.chase"};
    Box room = dialog(ui, 700, 620, ui.text("help.title"));
    ui.paragraph(room.cut_top(mode_ == Mode::Classic ? 50 : 70, 8),
                 ui.text(goals[static_cast<std::size_t>(mode_)]), {17});
    Menu menu(ui);
    const bool has_pieces = mode_ == Mode::Adventure;
    menu.row(room.cut_bottom(50, 10).centred(has_pieces ? 452 : 220, 50),
             {{"button.back", Transition::pop, Emphasis::Main},
              {"pieces.title", has_pieces ? opens<PiecesScreen>(app_) : nullptr}});
    menu.on_back(Transition::pop);
    if (is_chase(mode_)) {
        explain_signs(ui, room.cut_bottom(170, 8));
    } else {
        explain_stars(ui, room.cut_bottom(75, 8), mode_);
    }

    const std::vector<HelpLine> lines = help_lines(app_, mode_);
    const std::size_t down = (lines.size() + 1) / 2;
    const std::vector<Box> cells = room.grid(2, static_cast<int>(down), 4);
    for (std::size_t index = 0; index < lines.size(); ++index) {
        Box row = cells[index % down * 2 + index / down];
        keycap(ui, row.cut_left(92, 12).centred(92, 32), ui.text(lines[index].key));
        ui.label(row, ui.text(lines[index].meaning), {.size = 17, .align = Align::Left});
    }
    return ui.take(Key::F1) ? Transition::pop() : menu.choice();
}

}  // namespace catmaze
