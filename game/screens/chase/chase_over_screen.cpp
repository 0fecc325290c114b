#include "game/screens/chase/chase_over_screen.hpp"

#include "game/screens/widgets/file_actions.hpp"
#include "game/screens/widgets/menu.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

Transition ChaseOverScreen::update(const Input& /*input*/) {
    card_.tick();
    return Transition::stay();
}

Transition ChaseOverScreen::lay_out(Ui& ui) {
    Box room = card_.lay_out(ui, 580, 530,
                             cat_sprite(game_->cat, {.mood = place() ? Mood::Happy : Mood::Awake}),
                             message("over.title"));
    ui.label(room.cut_top(56), ui.text("over.points", game_->score.points),
             {40, Weight::Bold, Align::Centre, colors::accent_edge});
    ui.label(room.cut_top(30), ui.text("over.wave", game_->score.wave), {21, Weight::Bold});
    ui.paragraph(room.cut_top(44, 10), ui.text(standing()),
                 {.size = 17, .color = colors::soft_ink});

    const ChaseStyle style = game_->setup.style;
    const auto again = [this, style] {
        return go::Chase{{{app_.new_seed()}, style}, {.hint = routes_}};
    };
    return ResultCard::show_buttons(
        ui, room, {"victory.again", again, Emphasis::Main},
        {{"chase.top_ten", goes(go::ChaseMenu{game_})},
         {"victory.replay", goes(go::Replay{game_})},
         {"victory.save", [this] { return save_replay(app_, game_); }}});
}

void ChaseOverScreen::draw_above(Canvas& canvas, double between_ticks) const {
    if (place() == 1) {
        card_.draw_confetti(canvas, app_.settings(), between_ticks);
    }
}

IdleTime ChaseOverScreen::idle_time() const {
    return card_.idle_time(app_.settings());
}

Message ChaseOverScreen::standing() const {
    if (game_->score.aid == Aid::Autoplay) {
        return message("over.bot");
    }
    if (place()) {
        return place() == 1 ? message("over.best") : message("over.place", *place());
    }
    const std::vector<SharedChaseReplay> table = app_.profile().chase().of(game_->setup.style);
    return std::ssize(table) == TopScores::places
               ? message("over.to_beat", table.back()->score.points)
               : message("over.no_points");
}

}  // namespace catmaze
