#include "game/scenes/side_panel.hpp"

#include <fmt/core.h>

#include "game/scenes/labels.hpp"
#include "game/view/creatures.hpp"

namespace catmaze {
namespace {

constexpr int screen_margin = 16;
constexpr int keycap_width = 92;

Box keycap_box(Box& row) {
    return row.cut_left(keycap_width, 10).centred(keycap_width, 32);
}

}  // namespace

SidePanel::SidePanel(Ui& ui, Shell& shell, int rows) : ui_(ui), shell_(shell) {
    constexpr int height_below = 262;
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
    Box room = heading_;
    const Mood mood = run.won() ? Mood::Happy : Mood::Awake;
    ui_.sprite(cat_sprite(cat, {.mood = mood}), room.cut_left(room.height, 6));

    const Origin& origin = run.puzzle().origin;
    const Size size = origin.code() != nullptr ? origin.code()->cells : origin.tiles();
    room = room.centred(room.width, 66);
    ui_.label(room.cut_top(42), ui_.text(heading),
              {origin.level ? 30 : 26, Weight::Bold, Align::Left});
    ui_.label(
        room,
        ui_.text(origin.code() != nullptr ? "play.cells" : "play.tiles", size.width, size.height),
        {.size = 17, .align = Align::Left, .color = colors::soft_ink});
    show_figures(run);
    show_code(origin);
}

bool SidePanel::key_row(const std::string& id, const Message& key, const Message& label, bool lit) {
    const Row row = begin_row(id, key, lit);
    ui_.paragraph(row.rest, ui_.text(label), {.size = 17, .align = Align::Left});
    return row.response.clicked;
}

std::optional<Action> SidePanel::action_row(Action action, bool lit) {
    const bool clicked = key_row(fmt::format("panel.{}", info(action).name),
                                 key_label(shell_, action), action_label(action), lit);
    return clicked ? std::optional{action} : std::nullopt;
}

std::optional<Action> SidePanel::zoom_row() {
    constexpr std::array actions{Action::ZoomOut, Action::ZoomIn, Action::ZoomFit};
    Box row = rows_.at(next_row_++).inset(6, 0);
    const std::vector<Box> keys = keycap_box(row).columns(3, 2);

    // The label is as good as the + key.
    std::optional<Action> chosen;
    if (ui_.interact("panel.zoom", row, engine::Reach::PointerOnly).clicked) {
        chosen = Action::ZoomIn;
    }
    ui_.label(row, ui_.text("play.zoom"), {.size = 17, .align = Align::Left});
    for (std::size_t index = 0; index < actions.size(); ++index) {
        const std::string id = fmt::format("panel.{}", info(actions[index]).name);
        const engine::Response response = ui_.interact(id, keys[index], engine::Reach::PointerOnly);
        keycap(ui_, keys[index], ui_.text(key_label(shell_, actions[index])), response);
        chosen = response.clicked ? actions[index] : chosen;
    }
    return chosen;
}

std::optional<Action> SidePanel::speed_row(Action action, const Message& key,
                                           const Message& speed) {
    const Row row = begin_row(fmt::format("panel.{}", info(action).name), key, true);
    Box between = row.rest.centred(row.rest.width, 28);
    const int step = step_arrows(ui_, "panel.speed", between);
    ui_.label(between, ui_.text(speed), {15, Weight::Bold});
    if (step != 0) {
        return step < 0 ? Action::Slower : Action::Faster;
    }
    return row.response.clicked ? std::optional{action} : std::nullopt;
}

SidePanel::Row SidePanel::begin_row(const std::string& id, const Message& key, bool lit) {
    const Box whole = rows_.at(next_row_++);
    const engine::Response response = ui_.interact(id, whole, engine::Reach::PointerOnly);
    if (lit || response.hovered) {
        ui_.fill(whole, 12, lit ? colors::hint_wash : colors::floor);
    }
    Box rest = whole.inset(6, 0);
    keycap(ui_, keycap_box(rest), ui_.text(key), {.held = response.held});
    return {rest, response};
}

void SidePanel::show_figures(const Run& run) {
    const Score& score = run.score();
    const std::array<std::pair<const char*, std::string>, 3> figures{{
        {run.puzzle().has_mud ? "play.cost" : "play.steps", std::to_string(score.cost)},
        {"play.best", std::to_string(score.best_cost)},
        {"play.time", clock_text(score.ticks)},
    }};
    const std::vector<Box> wells = figures_.columns(3, 6);
    for (std::size_t index = 0; index < figures.size(); ++index) {
        const auto& [name, value] = figures[index];
        ui_.fill(wells[index], 14, colors::floor);
        Box room = wells[index].centred(wells[index].width - 6, 56);
        ui_.label(room.cut_top(22), ui_.text(name), {15});
        ui_.label(room, value, {value.size() > 5 ? 17 : 26, Weight::Bold});
    }
}

void SidePanel::show_code(const Origin& origin) {
    const std::string name = ui_.text(Message::literal(origin.name()));
    if (origin.code() == nullptr) {
        ui_.paragraph(footer_.inset(6, 0), name, {15, Weight::Bold});
        return;
    }

    const engine::Response response =
        ui_.interact("panel.code", footer_, engine::Reach::PointerOnly);
    if (response.hovered) {
        ui_.fill(footer_, 12, colors::floor);
    }
    Box room = footer_.centred(footer_.width - 8, 42);
    const engine::TextStyle style{15, Weight::Bold};
    if (ui_.width_of(name, style) > room.width) {
        ui_.paragraph(footer_.inset(4, 0), name, style);
    } else {
        ui_.label(room.cut_top(22), name, style);
        ui_.label(room, ui_.text("play.copy"), {.size = 14, .color = colors::soft_ink});
    }

    const bool shortcut = ui_.input().pressed(Key::C) && ui_.input().press->control;
    if (response.clicked || shortcut) {
        shell_.window().set_clipboard(origin.name());
        shell_.notices().say(message("notice.copied", origin.name()));
    }
}

}  // namespace catmaze
