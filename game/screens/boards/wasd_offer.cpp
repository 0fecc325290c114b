#include "game/screens/boards/wasd_offer.hpp"

#include "game/screens/common/labels.hpp"

namespace catmaze {

void WasdOffer::update(InputStyle style, const Input& input) {
    ticks_left_ = style.settings.wasd ? 0 : std::max(0, ticks_left_ - 1);
    if (input.press && !input.press->control && Controls::wasd_move(input.press->place) &&
        !style.controls().action_for(*input.press)) {
        ticks_left_ = 8 * engine::ticks_per_second;
    }
}

void WasdOffer::lay_out(Ui& ui, Profile& profile, engine::Notices& notices, Box board) {
    if (ticks_left_ == 0) {
        return;
    }
    const Box banner = board.inset(2).cut_bottom(68).centred(520, 68);
    area_ = ui.to_pixels(banner);
    ui.fill(banner, 20, colors::ink);

    Box room = banner.inset(12);
    const Box close = room.cut_right(44, 8);
    const Box accept = room.cut_right(std::min(160, room.width / 2), 8);
    ui.paragraph(room.inset(6, -4), ui.text("wasd.offer", wasd_letters()),
                 {17, Weight::Bold, Align::Left, colors::card});
    if (button(ui, "wasd.accept", accept, ui.text("wasd.accept"), Emphasis::Main,
               engine::Reach::PointerOnly) ||
        ui.take(Key::Enter)) {
        profile.set(&Settings::wasd, true);
        const Message autoplay =
            key_label({profile.settings(), Device::Keyboard}, Action::Autoplay);
        notices.say(message("wasd.on", wasd_letters(), autoplay));
    }
    if (icon_button(ui, "wasd.close", close, Sprite("icons/cross"))) {
        ticks_left_ = 0;
    }
}

}  // namespace catmaze
