#include "game/screens/race/race_over_screen.hpp"

#include <fmt/core.h>

#include "game/screens/boards/chase_board.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

Transition RaceOverScreen::update(const Input& /*input*/) {
    card_.tick();
    return Transition::stay();
}

Transition RaceOverScreen::lay_out(Ui& ui) {
    const bool is_draw = wins_[0] == wins_[1];
    const DressedCat winner = settings_.two_cats()[wins_[1] > wins_[0] ? 1 : 0];
    Menu menu(ui);
    const ResultCard::Contents contents{
        .portrait = is_draw ? Sprite("marks/trophy") : cat_sprite(winner, {.mood = Mood::Happy}),
        .title = message(is_draw ? "race.draw" : "race.over"),
        .with_mouse = true,
        .main = {"victory.again", goes(go::Race{setup_}), Emphasis::Main},
        .others = {{.id = "race.menu", .choose = goes(go::RaceMenu{setup_}), .icon = "gear"}}};
    Box news = card_.lay_out(ui, menu, contents).news;

    show_tallies(ui, news.cut_top(70), settings_.two_cats(), wins_);
    ui.paragraph(news,
                 ui.text(is_draw ? message("race.both_win")
                                 : message("race.winner",
                                           message(fmt::format("cat.{}", name_of(winner.coat))))),
                 {21, Weight::Bold});
    return menu.choice();
}

}  // namespace catmaze
