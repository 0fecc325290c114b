#include "game/screens/menus/title_screen.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "game/app/app_services.hpp"
#include "game/screens/common/picture_card.hpp"
#include "game/screens/common/prize_meter.hpp"
#include "game/view/art/creatures.hpp"
#include "game/view/level_view.hpp"

namespace catmaze {
namespace {

constexpr const char* start_id = "title.start";

/// Cuts the six cards off the bottom of `room`: in two rows on a tall screen, and otherwise in
/// one.
std::vector<Box> cut_cards(Box& room, int gap) {
    if (!room.is_tall()) {
        return room.cut_bottom(std::clamp(room.height / 4, 88, 176), gap)
            .centred(1172, room.height)
            .columns(6, gap);
    }
    const int height = std::clamp(room.height * 18 / 100, 92, 180);
    return room.cut_bottom(2 * height + gap, gap).grid(3, 2, gap);
}

}  // namespace

Transition TitleScreen::update(const Input& input) {
    age_ = (age_ + 1) % (blinking.period * twitching.period);
    beaming_ticks_ = std::max(0, beaming_ticks_ - 1);
    scenery_.tick(app_.settings().reduced_motion);
    return input.pressed(Key::F1) ? go::Help{} : Transition::stay();
}

Transition TitleScreen::lay_out(Ui& ui) {
    ui.focus_first(start_id);
    if (const int step = ui.has_focus(start_id) ? ui.take_sideways() : 0) {
        const CatName& current = all_cats[static_cast<std::size_t>(app_.settings().cat)];
        choose(cycled<CatName>(all_cats, current, step).cat);
    }

    const int margin = scene_margin(ui);
    Box room = ui.screen().inset(margin);
    const std::vector<Box> cards = cut_cards(room, margin);
    const int start_height = std::clamp(room.height / 7, 50, 76);
    const Box start = room.cut_bottom(start_height, 4)
                          .centred(start_height * 9 / 2, start_height)
                          .moved(0, -margin / 2);

    Menu menu(ui);
    Box bar = room.cut_top(bar_height(ui));
    show_bar(ui, menu, bar);
    show_name(ui, is_low(ui)
                      ? bar.moved(0, 6)
                      : room.cut_top(room.height * 30 / 100).moved(0, room.is_tall() ? 0 : -10));
    const Box cats = show_cats(ui, room.moved(0, -margin / 2));
    show_start_button(ui, menu, start);
    show_modes(ui, menu, cards);

    density_ = ui.pixels_per_unit();
    horizon_ = ui.to_pixels(cats.y + cats.height * 2 / 5);
    const int lawn_top = horizon_ - ui.to_pixels(4);
    const Rect screen = ui.to_pixels(ui.screen());
    Scenery::Stage stage{.area = {0, lawn_top, screen.width, screen.height - lawn_top},
                         .keep_clear = {ui.to_pixels(cats), ui.to_pixels(start)},
                         .density = density_};
    for (const Box mode : cards) {
        stage.keep_clear.push_back(ui.to_pixels(mode));
    }
    scenery_.arrange(std::move(stage));
    return menu.choice();
}

void TitleScreen::draw_below(Canvas& canvas, double /*between_ticks*/) const {
    scenery_.draw(canvas);
    draw_distance(canvas, horizon_, density_);
}

IdleTime TitleScreen::idle_time() const {
    const IdleTime beaming =
        beaming_ticks_ > 0 ? IdleTime::for_ticks(beaming_ticks_) : IdleTime::until_input();
    return std::min(
        {beaming, blinking.idle_time(age_), twitching.idle_time(age_), scenery_.idle_time()});
}

void TitleScreen::show_bar(Ui& ui, Menu& menu, Box& bar) const {
    show_badge(ui, menu, bar.cut_left(bar.height > 50 ? 200 : 134, 6));
    if (bar.height > 50) {
        show_prize_button(ui, menu, bar.cut_left(190, 6), app_.profile().player());
    } else {
        menu.disc(bar.cut_left(bar.height, 6),
                  {.id = "wardrobe.title", .choose = goes(go::Wardrobe{}), .icon = "hat"});
    }
    for (const MenuItem& item :
         {MenuItem{.id = "button.exit", .choose = exit_choice(), .icon = "power"},
          MenuItem{.id = "help.title", .choose = goes(go::Help{}), .icon = "help"},
          MenuItem{.id = "settings.title", .choose = goes(go::Settings{}), .icon = "gear"}}) {
        if (item.choose) {
            menu.disc(bar.cut_right(bar.height, 6), item);
        }
    }
}

void TitleScreen::show_badge(Ui& ui, Menu& menu, Box box) const {
    const engine::Response response = ui.interact("players.title", box);
    Box room = raised_pill(ui, box, response).inset(8, 2);
    ui.sprite(cat_face(app_.cat()), room.cut_left(room.height, 4));
    ui.label(room, ui.text(app_.profile().player().label()),
             {box.height > 50 ? 20 : 15, Weight::Bold, Align::Left});
    if (response.clicked) {
        menu.choose(goes(go::Players{}));
    }
}

void TitleScreen::show_name(Ui& ui, Box box) const {
    const std::string name = ui.text("game.name");
    const int size = std::min({box.height * 9 / 10, box.width / 6, 108});
    const engine::TextStyle style{size, Weight::Bold, Align::Centre, colors::gold, true};
    ui.label(box.moved(0, size / 16), name, {size, Weight::Bold, Align::Centre, colors::ink, true});
    ui.label(box, name, style);

    const int side = size * 3 / 5;
    const int name_end = box.x + (box.width + ui.width_of(name, style)) / 2;
    ui.sprite(mouse_sprite(!ui.reduced_motion() && twitching.active(age_)),
              {name_end + size / 10, box.y + box.height / 2 - size / 10, side, side});
}

Box TitleScreen::show_cats(Ui& ui, Box room) {
    constexpr int name_height = 26;
    const int large = std::min({room.height - name_height / 2, room.width * 42 / 100, 250});
    const int small = std::clamp((room.width - large * 9 / 10) / 4, finger_size,
                                 std::max(finger_size, large * 62 / 100));
    const Box whole = room.centred(large * 9 / 10 + 4 * small, large + name_height / 2);
    const Box middle = whole.centred(large, whole.height).cut_top(large);

    ui.sprite(Sprite("scenery/cushion"), middle.moved(0, large * 2 / 5));
    const auto count = static_cast<int>(all_cats.size());
    for (const int place : {-2, 2, -1, 1, 0}) {
        const Cat cat =
            all_cats[(static_cast<int>(app_.settings().cat) + place + count) % count].cat;
        const int side = place == 0 ? large : small;
        const int left =
            place < 0 ? whole.x + (place + 2) * small : whole.right() - (3 - place) * small;
        const int target = (place == 0 ? middle.x : left) + side / 2 - middle.x;
        const double x = ui.ease(std::string(name_of(cat)), target);
        show_cat(ui,
                 {middle.x + engine::round_to_int(x) - side / 2,
                  middle.bottom() - side - (place == 0 ? 0 : large / 12), side, side},
                 cat);
    }
    ui.label(Box(whole).cut_bottom(name_height),
             ui.text(fmt::format("cat.{}", name_of(app_.settings().cat))),
             {.size = is_low(ui) ? 16 : 20, .weight = Weight::Bold, .outlined = true});
    return whole;
}

void TitleScreen::show_cat(Ui& ui, Box box, Cat cat) {
    const engine::Response response =
        ui.interact(fmt::format("cat.{}", name_of(cat)), box, engine::Reach::PointerOnly);
    const bool chosen = app_.settings().cat == cat;
    Mood mood = chosen && blinking.active(age_) ? Mood::Blinking : Mood::Awake;
    mood = (chosen ? beaming_ticks_ > 0 : response.hovered) ? Mood::Happy : mood;
    ui.sprite(cat_sprite(app_.settings().dressed(cat), {.mood = mood}), box);
    if (response.clicked) {
        choose(cat);
        ui.focus(start_id);
    }
}

void TitleScreen::choose(Cat cat) {
    app_.play(cat == app_.settings().cat ? Sound::Purr : Sound::Meow);
    app_.profile().set(&Settings::cat, cat);
    beaming_ticks_ = 50;
}

void TitleScreen::show_start_button(Ui& ui, Menu& menu, Box box) const {
    const engine::Response response = ui.interact(start_id, box);
    Box face = raised_pill(ui, box, response, Emphasis::Main).inset(box.height / 2, 0);
    ui.sprite(icon_sprite("play"), face.cut_left(box.height * 3 / 5, 4));
    ui.label(face, ui.text("play.level", app_.profile().classic().reached),
             {box.height * 44 / 100, Weight::Bold});
    if (response.clicked || ui.take(Key::PadStart)) {
        menu.choose(goes(go::Classic{}));
    }
}

void TitleScreen::show_modes(Ui& ui, Menu& menu, const std::vector<Box>& cards) const {
    const Player& player = app_.profile().player();
    const std::vector<TopScore> chases = app_.profile().chase().of(app_.settings().chase_style());
    const Sprite runner = cat_sprite(app_.cat(), {Direction::Left, 2});

    show_picture_card(ui, menu, cards[0], {"map.title", goes(go::ClassicMap{})},
                      {style_of(Land::Beehive).ground,
                       {Sprite("modes/journey"), scenery_sprite("hive"), scenery_sprite("tree")},
                       message("title.stars", player.classic.total_stars())});
    show_picture_card(
        ui, menu, cards[1], {"adventure.title", goes(go::AdventureMap{})},
        {Color::hex(0x82c9cb),
         {piece_sprite({Piece::Kind::Key}), piece_sprite({Piece::Kind::Fish}),
          piece_sprite({Piece::Kind::Box})},
         player.adventure.has_won(today_) ? message("title.stars", player.adventure.total_stars())
                                          : message("title.daily")});
    show_picture_card(ui, menu, cards[2], {"chase.title", goes(go::ChaseMenu{})},
                      {Color::hex(0x8b82d6),
                       {runner, dog_sprite(Breed::Hound, {Direction::Left, 6}), mouse_sprite()},
                       chases.empty() ? message("title.chase")
                                      : message("title.best", chases.front().game->score.points)});
    show_picture_card(
        ui, menu, cards[3], {"race.title", goes(go::RaceMenu{})},
        {Color::hex(0xffd98a),
         {Sprite("modes/flag"),
          cat_sprite(app_.settings().dressed(app_.settings().second_cat()), {Direction::Left, 2}),
          mirrored(runner)},
         message("title.race")});
    show_picture_card(ui, menu, cards[4], {"lab.title", goes(go::Lab{})},
                      {colors::table,
                       {Sprite("modes/search"), Sprite("icons/search").tinted(colors::card),
                        Sprite("icons/flask").tinted(colors::card)},
                       message("title.lab")});
    show_picture_card(ui, menu, cards[5], {"make.title", goes(go::Make{})},
                      {Color::hex(0xffb3c1),
                       {Sprite("modes/sheet"), Sprite("modes/pencil"), Sprite("modes/shapes")},
                       message("title.make")});
}

}  // namespace catmaze
