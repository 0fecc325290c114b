#include "game/screens/widgets/board/side_panel.hpp"

#include <fmt/core.h>

#include "engine/platform/system/host.hpp"
#include "game/screens/widgets/labels.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {
namespace {

constexpr int screen_margin = 16;
constexpr int keycap_width = 92;

Box keycap_box(Box& row) {
    return row.cut_left(keycap_width, 10).centred(keycap_width, 32);
}

std::string row_id(Action action) {
    return fmt::format("panel.{}", info(action).name);
}

}  // namespace

SidePanel::SidePanel(Ui& ui, AppServices& app, int rows) : ui_(ui), app_(app) {
    const int height_below = rows > 9 ? 288 : 262;
    const Box screen = ui.screen().inset(screen_margin);
    const int width_beside = screen.width < 900 ? 264 : 300;
    const int square_beside = std::min(screen.width - width_beside, screen.height);
    const int square_below = std::min(screen.width, screen.height - height_below);
    if (square_beside >= square_below) {
        arrange_beside(screen, width_beside, rows);
    } else {
        arrange_below(screen, height_below, rows);
    }
}

void SidePanel::arrange_beside(Box screen, int width, int rows) {
    const Box whole = screen.cut_right(width, screen_margin);
    board_ = screen;
    card(ui_, whole);

    Box room = whole.inset(12);
    const bool roomy = room.height > 640;
    heading_ = room.cut_top(roomy ? 98 : 80, 6);
    figures_ = room.cut_top(roomy ? 74 : 64, 12).inset(4, 0);
    footer_ = room.cut_bottom(50, 4);
    rows_ = room.cut_top(std::min(room.height, 52 * rows)).grid(1, rows, 2);
}

void SidePanel::arrange_below(Box screen, int height, int rows) {
    constexpr int across = 3;
    const Box whole = screen.cut_bottom(height, screen_margin).centred(980, height);
    board_ = screen;
    card(ui_, whole);

    Box room = whole.inset(12, 8);
    Box top = room.cut_top(76, 4);
    figures_ = top.cut_right(top.width / 2, 10).inset(4, 5);
    heading_ = top;
    footer_ = room.cut_bottom(44);
    rows_ = room.grid(across, (rows + across - 1) / across, 2);
}

void SidePanel::describe(const Run& run, Cat cat, const Message& heading) {
    const MazeSource& source = run.puzzle().source;
    show_heading(cat_sprite(cat, {.mood = run.won() ? Mood::Happy : Mood::Awake}), heading,
                 run.puzzle().campaign().caption(run.puzzle()).detail);

    const Score& score = run.score();
    show_readings({{{run.puzzle().has_mud ? "play.cost" : "play.steps", std::to_string(score.cost)},
                    {run.style().best_label, std::to_string(score.best_cost)},
                    {"play.time", clock_text(score.ticks)}}});
    if (source.named() != nullptr) {
        ui_.paragraph(footer_.inset(6, 0), ui_.text(Message::literal(source.name())),
                      {15, Weight::Bold});
    } else {
        show_code(source.name());
    }
}

void SidePanel::show_heading(const Sprite& portrait, const Message& heading,
                             const Message& detail) {
    Box room = heading_;
    ui_.sprite(portrait, room.cut_left(room.height, 6));
    room = room.centred(room.width, 76);
    const std::string words = ui_.text(heading);
    if (const engine::TextStyle large{28, Weight::Bold, Align::Left};
        ui_.width_of(words, large) <= room.width) {
        ui_.label(room.cut_top(48).moved(0, 3), words, large);
    } else {
        ui_.paragraph(room.cut_top(54), words, {21, Weight::Bold, Align::Left});
    }
    ui_.label(room.cut_top(22), ui_.text(detail),
              {.size = 17, .align = Align::Left, .color = colors::soft_ink});
}

void SidePanel::move_row() {
    const Box rest = begin_row("panel.move", Action::Help, move_keys_label(app_), false);
    ui_.paragraph(rest, ui_.text(move_row_label(app_)), {.size = 17, .align = Align::Left});
}

void SidePanel::player_row(const std::string& id, const Message& keys, const Message& label,
                           const Sprite& face, bool lit) {
    Box rest = begin_row(id, Action::Help, keys, lit);
    ui_.sprite(face, rest.cut_left(34, 6));
    ui_.label(rest, ui_.text(label), {.size = 17, .align = Align::Left});
}

void SidePanel::action_row(Action action, bool lit) {
    action_row(action, action_label(action), lit);
}

void SidePanel::action_row(Action action, const Message& label, bool lit) {
    key_row(action, key_label(app_, action), label, lit);
}

void SidePanel::key_row(Action action, const Message& key, const Message& label, bool lit) {
    ui_.paragraph(begin_row(row_id(action), action, key, lit), ui_.text(label),
                  {.size = 17, .align = Align::Left});
}

void SidePanel::zoom_row() {
    constexpr std::array actions{Action::ZoomOut, Action::ZoomIn, Action::ZoomFit};
    Box row = rows_.at(next_row_++).inset(6, 0);
    const std::vector<Box> keys = keycap_box(row).columns(3, 2);

    // The label is as good as the + key.
    if (ui_.interact("panel.zoom", row, engine::Reach::PointerOnly).clicked) {
        clicked_ = Action::ZoomIn;
    }
    ui_.label(row, ui_.text("play.zoom"), {.size = 17, .align = Align::Left});
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const engine::Response response =
            ui_.interact(row_id(actions[index]), keys[index], engine::Reach::PointerOnly);
        keycap(ui_, keys[index], ui_.text(key_label(app_, actions[index])), response);
        clicked_ = response.clicked ? actions[index] : clicked_;
    }
}

void SidePanel::legend_row(const Sprite& picture, const Message& meaning) {
    Box row = rows_.at(next_row_++).inset(6, 0);
    ui_.sprite(picture, row.cut_left(48, 6));
    ui_.paragraph(row, ui_.text(meaning),
                  {.size = 15, .align = Align::Left, .color = colors::soft_ink});
}

void SidePanel::speed_row(Action action, const Message& key, const Message& speed) {
    const Box rest = begin_row(row_id(action), action, key, true);
    Box between = rest.centred(rest.width, 28);
    if (const int step = step_arrows(ui_, "panel.speed", between)) {
        clicked_ = step < 0 ? Action::Slower : Action::Faster;
    }
    ui_.label(between, ui_.text(speed), {15, Weight::Bold});
}

Box SidePanel::begin_row(const std::string& id, Action action, const Message& key, bool lit) {
    const Box whole = rows_.at(next_row_++);
    const engine::Response response = ui_.interact(id, whole, engine::Reach::PointerOnly);
    if (lit || response.hovered) {
        ui_.fill(whole, 12, lit ? colors::hint_wash : colors::floor);
    }
    if (response.clicked) {
        clicked_ = action;
    }
    Box rest = whole.inset(6, 0);
    keycap(ui_, keycap_box(rest), ui_.text(key), {.held = response.held});
    return rest;
}

void SidePanel::show_readings(const std::array<Reading, 3>& readings) {
    const std::vector<Box> wells = figures_.columns(3, 6);
    for (std::size_t index = 0; index < readings.size(); ++index) {
        const auto& [name, value, urgent] = readings[index];
        ui_.fill(wells[index], 14, urgent ? colors::hint_wash : colors::floor);
        Box room = wells[index].centred(wells[index].width - 6, 56);
        ui_.label(room.cut_top(22), ui_.text(name), {15});
        ui_.label(room, value,
                  {value.size() > 4 ? 19 : 26, Weight::Bold, Align::Centre,
                   urgent ? colors::warning : colors::ink});
    }
}

void SidePanel::show_code(const std::string& code) {
    const engine::Response response =
        ui_.interact("panel.code", footer_, engine::Reach::PointerOnly);
    if (response.hovered) {
        ui_.fill(footer_, 12, colors::floor);
    }
    Box room = footer_.centred(footer_.width - 8, 42);
    const engine::TextStyle style{15, Weight::Bold};
    if (ui_.width_of(code, style) > room.width) {
        ui_.paragraph(footer_.inset(4, 0), code, style);
    } else {
        ui_.label(room.cut_top(22), code, style);
        ui_.label(room, ui_.text("play.copy"), {.size = 14, .color = colors::soft_ink});
    }

    const bool shortcut = ui_.input().pressed(Key::C) && ui_.input().press->control;
    if (response.clicked || shortcut) {
        engine::copy_text(code);
        app_.notices().say(message("notice.copied", code));
    }
}

}  // namespace catmaze
