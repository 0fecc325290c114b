#include "game/scenes/wasd_offer.hpp"

#include "game/scenes/labels.hpp"

namespace catmaze {

void WasdOffer::update(const Shell& shell, const Input& input) {
    ticks_left_ = shell.settings().wasd ? 0 : std::max(0, ticks_left_ - 1);
    if (input.press && !input.press->control && Controls::wasd_move(input.press->place) &&
        !shell.controls().action_for(*input.press)) {
        ticks_left_ = 8 * engine::ticks_per_second;
    }
}

void WasdOffer::lay_out(Ui& ui, Shell& shell, Box board) {
    if (ticks_left_ == 0) {
        return;
    }
    const Box banner = board.inset(14).cut_bottom(68).centred(520, 68);
    area_ = ui.to_pixels(banner);
    ui.fill(banner, 20, colors::ink);

    Box room = banner.inset(12);
    const Box close = room.cut_right(44, 8);
    const Box accept = room.cut_right(160, 8);
    ui.paragraph(room.inset(6, -4), ui.text("wasd.offer", wasd_letters()),
                 {17, Weight::Bold, Align::Left, colors::card});
    if (button(ui, "wasd.accept", accept, ui.text("wasd.accept"), Emphasis::Main,
               engine::Reach::PointerOnly) ||
        ui.take(Key::Enter)) {
        shell.profile().set(&Settings::wasd, true);
        shell.notices().say(message("wasd.on", wasd_letters(), key_label(shell, Action::Autoplay)));
    }
    if (icon_button(ui, "wasd.close", close, Sprite("icons/cross"))) {
        ticks_left_ = 0;
    }
}

void wasd_switch(Ui& ui, Shell& shell, Box box, std::optional<Color> label_color) {
    const bool on = shell.settings().wasd;
    if (toggle(ui, "wasd", box, ui.text("wasd.switch", wasd_letters()), on, label_color)) {
        shell.profile().set(&Settings::wasd, !on);
    }
}

}  // namespace catmaze
