#include "game/screens/play/victory_screen.hpp"

#include "engine/core/easing.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/start_play.hpp"
#include "game/screens/widgets/file_actions.hpp"
#include "game/screens/widgets/labels.hpp"
#include "game/screens/widgets/menu.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

VictoryScreen::VictoryScreen(AppServices& app, const Run& run, bool new_record)
    : app_(app),
      puzzle_(run.puzzle()),
      replay_(std::make_shared<const Replay>(record(run, app.settings().cat))),
      next_(puzzle_.campaign().next(puzzle_.source, app.new_draw())),
      new_record_(new_record) {
    app.play(Sound::Win);
}

Transition VictoryScreen::update(const Input& /*input*/) {
    card_.tick();
    return Transition::stay();
}

Transition VictoryScreen::lay_out(Ui& ui) {
    Box room =
        card_.lay_out(ui, puzzle_.campaign().has_map ? 700 : 600, 566,
                      cat_sprite(replay_->cat, {.mood = Mood::Happy}), message("victory.title"));
    award_stars(ui, room.cut_top(92, 6));
    ui.label(room.cut_top(32), ui.text(puzzle_.style().result(puzzle_, replay_->score)),
             {21, Weight::Bold});
    ui.paragraph(room.cut_top(44, 10), ui.text(advice()), {.size = 16, .color = colors::soft_ink});

    std::vector<MenuItem> items = ways_on();
    MenuItem main = items.front();
    main.emphasis = Emphasis::Main;
    items.erase(items.begin());
    items.push_back({"victory.replay", goes(go::Replay{replay_, puzzle_})});
    items.push_back({"victory.save", [this] { return save_replay(app_, replay_); }});
    return ResultCard::show_buttons(ui, room, main, std::move(items));
}

void VictoryScreen::draw_above(Canvas& canvas, double between_ticks) const {
    card_.draw_confetti(canvas, app_.settings(), between_ticks);
}

void VictoryScreen::award_stars(Ui& ui, Box box) const {
    const std::vector<Box> places = box.centred(258, box.height).columns(3, 0);
    for (int star = 0; star < 3; ++star) {
        const int side = star == 1 ? 86 : 70;
        const Box place = places[star].centred(side, side).moved(0, star == 1 ? -2 : 10);
        const double grown =
            ui.reduced_motion() ? 1 : engine::progress(card_.age(), 8 + 9 * star, 14);
        ui.sprite(Sprite("marks/no-star"), place);
        if (star < stars_for(replay_->score) && grown > 0) {
            const int shrunk = engine::round_to_int(side * (1 - engine::overshoot(grown)) / 2);
            ui.sprite(Sprite("marks/star"), place.inset(shrunk));
        }
    }
}

Message VictoryScreen::advice() const {
    const Score& score = replay_->score;
    const std::string time = clock_text(score.ticks);
    if (score.aid == Aid::Autoplay) {
        return message("victory.autoplay");
    }
    if (new_record_) {
        return message("victory.record", time);
    }
    if (score.aid == Aid::Hint) {
        const PlayStyle& style = puzzle_.style();
        return message(stars_for(score) == 2 ? style.hinted_best_advice
                                             : style.hinted_detour_advice);
    }
    if (stars_for(score) == 1) {
        return message("victory.far", score.best_cost + score.best_cost / 2);
    }
    return stars_for(score) == 2 ? message("victory.near") : message("victory.perfect", time);
}

/// The likeliest comes first.
std::vector<MenuItem> VictoryScreen::ways_on() {
    std::vector<MenuItem> items;
    if (next_) {
        items.push_back({"victory.next", goes(go::Play{*next_})});
    }
    if (puzzle_.campaign().has_map) {
        items.push_back({"adventure.map", goes(go::AdventureMap{*puzzle_.source.level_code()})});
    }
    items.push_back(
        {"victory.again", [this] { return Transition::reset<PlayScreen>(app_, puzzle_); }});
    return items;
}

}  // namespace catmaze
