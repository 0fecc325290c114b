#include "game/screens/widgets/result_card.hpp"

#include "engine/core/easing.hpp"
#include "game/view/confetti.hpp"

namespace catmaze {

void ResultCard::tick() {
    age_ = std::min(age_ + 1, confetti_ticks);
}

Box ResultCard::lay_out(Ui& ui, int width, int height, const Sprite& portrait,
                        const Message& title) {
    // A player who is still tapping arrows must not slide the focus from the main button to Exit.
    constexpr int ticks_deaf_to_arrows = 30;
    if (age_ < ticks_deaf_to_arrows) {
        ui.take_arrow();
    }
    const double arrival =
        ui.reduced_motion() ? 1 : engine::ease_out(engine::progress(age_, 0, 14));
    dim(ui, arrival);

    Box whole =
        ui.screen().centred(width, height).moved(0, engine::round_to_int(30 * (1 - arrival)));
    const Box seat{whole.x + (whole.width - 170) / 2, whole.y, 170, 170};
    whole.cut_top(100);
    card(ui, whole, 28);
    ui.sprite(portrait, seat);
    confetti_source_ = ui.to_pixels(seat).centre();

    Box room = whole.inset(28, 22);
    room.cut_top(48);
    ui.label(room.cut_top(64), ui.text(title), {52, Weight::Bold});
    return room;
}

Transition ResultCard::show_buttons(Ui& ui, Box room, const MenuItem& main,
                                    std::vector<MenuItem> others) {
    Menu menu(ui);
    Box main_row = room.cut_top(64).centred(424, 64);
    menu.item(exit_choice() ? main_row.cut_left(272, 14) : main_row, main);
    menu.row(main_row, {{"button.exit", exit_choice()}});

    const auto leave = goes(go::Title{});
    others.insert(others.begin(), {"button.menu", leave});
    menu.row(room.cut_bottom(44), std::move(others));
    menu.on_back(leave);
    return menu.choice();
}

void ResultCard::draw_confetti(Canvas& canvas, const Settings& settings,
                               double between_ticks) const {
    if (!settings.reduced_motion) {
        catmaze::draw_confetti(canvas, confetti_source_, engine::pixels_per_unit(canvas.size()),
                               age_ + between_ticks);
    }
}

IdleTime ResultCard::idle_time(const Settings& settings) const {
    if (age_ >= confetti_ticks) {
        return IdleTime::until_input();
    }
    return settings.reduced_motion ? IdleTime::for_ticks(confetti_ticks - age_) : IdleTime::none();
}

}  // namespace catmaze
