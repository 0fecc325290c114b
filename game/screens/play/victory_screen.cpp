#include "game/screens/play/victory_screen.hpp"

#include "engine/core/easing.hpp"
#include "game/screens/play/play_screen.hpp"
#include "game/screens/play/start_play.hpp"
#include "game/screens/widgets/file_actions.hpp"
#include "game/screens/widgets/labels.hpp"
#include "game/screens/widgets/menu.hpp"
#include "game/screens/widgets/prize_meter.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

VictoryScreen::VictoryScreen(AppServices& app, const Run& run, bool new_record, int stars_before)
    : app_(app),
      puzzle_(run.puzzle()),
      replay_(std::make_shared<const Replay>(record(run, app.settings().cat))),
      next_(puzzle_.campaign().next(puzzle_.source, app.new_draw())),
      new_record_(new_record),
      prize_(next_prize(stars_before)) {
    if (prize_ == next_prize(app.profile().data().total_stars())) {
        prize_ = nullptr;
    }
    app.play(Sound::Win);
}

Transition VictoryScreen::update(const Input& /*input*/) {
    constexpr int ticks_until_the_prize = 55;
    card_.tick();
    if (prize_ != nullptr && card_.age() == ticks_until_the_prize) {
        app_.play(Sound::Prize);
    }
    return Transition::stay();
}

Transition VictoryScreen::lay_out(Ui& ui) {
    std::vector<MenuItem> items = ways_on();
    MenuItem main = items.front();
    main.emphasis = Emphasis::Main;
    items.erase(items.begin());
    items.push_back(
        {.id = "victory.replay", .choose = goes(go::Replay{replay_, puzzle_}), .icon = "film"});
    items.push_back({.id = "victory.save",
                     .choose = [this] { return save_replay(app_, replay_); },
                     .icon = "save"});

    Menu menu(ui);
    const bool counts_for_prizes = puzzle_.campaign().saved_in != SaveSection::None;
    ResultCard::Blanks blanks =
        card_.lay_out(ui, menu,
                      {.portrait = cat_sprite(app_.dressed(replay_->cat), {.mood = Mood::Happy}),
                       .title = message("victory.title"),
                       .with_mouse = true,
                       .with_prize = counts_for_prizes,
                       .main = main,
                       .others = std::move(items)});
    award_stars(ui, blanks.news.cut_top(80));
    ui.label(blanks.news.cut_top(28), ui.text(puzzle_.style().result(puzzle_, replay_->score)),
             {19, Weight::Bold});
    ui.paragraph(blanks.news, ui.text(advice()), {.size = 15, .color = colors::soft_ink});
    if (counts_for_prizes) {
        show_prize(ui, blanks.prize);
    }
    return menu.choice();
}

void VictoryScreen::show_prize(Ui& ui, Box box) {
    if (prize_ == nullptr) {
        ui.fill(box, 18, colors::floor);
        show_prize_meter(ui, box.inset(14, 4), app_.profile().data().total_stars());
        return;
    }

    const Outfit outfit = app_.settings().outfit;
    const engine::Response response = ui.interact("victory.prize", box);
    Box face = raised_block(ui, box, response, Emphasis::Lit).inset(10, 1);
    ui.sprite(cat_face({replay_->cat, Outfit{}.toggled(*prize_)}), face.cut_left(face.height, 10));
    ui.sprite(outfit.has(*prize_) ? icon_sprite("tick") : Sprite("marks/hand"), face.cut_right(32));
    ui.label(face.cut_top(28),
             ui.text(prize_->kind == Prize::Kind::Hat ? "victory.new_hat" : "victory.new_collar"),
             {18, Weight::Bold, Align::Left});
    ui.label(face.cut_top(16), ui.text(outfit.has(*prize_) ? "victory.wearing" : "victory.wear_it"),
             {.size = 14, .align = Align::Left, .color = colors::soft_ink});
    if (response.clicked) {
        app_.profile().set(&Settings::outfit, outfit.toggled(*prize_));
        app_.play(Sound::Prize);
    }
}

void VictoryScreen::draw_above(Canvas& canvas, double between_ticks) const {
    card_.draw_confetti(canvas, app_.settings(), between_ticks);
}

void VictoryScreen::award_stars(Ui& ui, Box box) const {
    const std::vector<Box> places = box.centred(234, box.height).columns(3, 0);
    for (int star = 0; star < 3; ++star) {
        const int side = star == 1 ? 78 : 64;
        const Box place = places[star].centred(side, side).moved(0, star == 1 ? -2 : 8);
        const double grown =
            ui.reduced_motion() ? 1 : engine::progress(card_.age(), 8 + 9 * star, 14);
        ui.sprite(Sprite("marks/no-star"), place);
        if (star < stars_for(*replay_) && grown > 0) {
            const int shrunk = engine::round_to_int(side * (1 - engine::overshoot(grown)) / 2);
            ui.sprite(Sprite("marks/star"), place.inset(shrunk));
        }
    }
}

Message VictoryScreen::advice() const {
    const Score& score = replay_->score;
    const int stars = stars_for(*replay_);
    const Leeway leeway = puzzle_.campaign().leeway;
    const std::string time = clock_text(score.ticks);
    if (score.aid == Aid::Autoplay) {
        return message("victory.autoplay");
    }
    if (new_record_) {
        return message("victory.record", time);
    }
    if (score.aid == Aid::Hint) {
        const PlayStyle& style = puzzle_.style();
        return message(stars == 2 ? style.hinted_best_advice : style.hinted_detour_advice);
    }
    if (stars == 1) {
        return message("victory.far", leeway.limit_for_two_stars(score.best_cost));
    }
    if (stars == 2) {
        return message("victory.near", leeway.limit_for_three_stars(score.best_cost));
    }
    return message(score.cost == score.best_cost ? "victory.perfect" : "victory.close", time);
}

/// The likeliest comes first.
std::vector<MenuItem> VictoryScreen::ways_on() {
    std::vector<MenuItem> items;
    if (next_) {
        items.push_back({"victory.next", goes(go::Play{*next_})});
    }
    if (const auto map = way_to_map(puzzle_.source)) {
        items.push_back({.id = "map.title", .choose = map, .icon = "map"});
    }
    items.push_back({.id = "victory.again",
                     .choose = [this] { return Transition::reset<PlayScreen>(app_, puzzle_); },
                     .icon = "again"});
    return items;
}

std::function<Transition()> way_to_map(const MazeSource& source) {
    switch (campaign_of(source).saved_in) {
        case SaveSection::Classic:
            return goes(go::ClassicMap{source.classic_level});
        case SaveSection::Adventure:
            return goes(go::AdventureMap{*source.level_code()});
        case SaveSection::None:
            break;
    }
    return nullptr;
}

}  // namespace catmaze
