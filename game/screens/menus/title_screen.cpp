#include "game/screens/menus/title_screen.hpp"

#include <fmt/core.h>

#include "game/screens/widgets/menu.hpp"
#include "game/screens/widgets/setting_rows.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {
namespace {

constexpr const char* start_id = "title.start";
constexpr int card_gap = 18;

bool show_start_button(Ui& ui, Box box, const ClassicProgress& progress) {
    if (!progress.started()) {
        return button(ui, start_id, box, ui.text("title.start"), Emphasis::Main);
    }
    const engine::Response response = ui.interact(start_id, box);
    Box face = raised_block(ui, box, response, Emphasis::Main).inset(8, 4);
    Box below = face.cut_bottom(20);
    ui.label(face, ui.text("title.continue"), {28, Weight::Bold});

    const engine::TextStyle small{16, Weight::Bold, Align::Left};
    const std::string level = ui.text("play.level", progress.level);
    const std::string stars = std::to_string(progress.total_stars());
    below = below.centred(ui.width_of(level, small) + 36 + ui.width_of(stars, small), below.height);
    ui.label(below.cut_left(ui.width_of(level, small), 12), level, small);
    ui.sprite(Sprite("marks/star"), below.cut_left(20, 4));
    ui.label(below, stars, small);
    return response.clicked;
}

}  // namespace

Transition TitleScreen::update(const Input& input) {
    age_ = (age_ + 1) % (blinking.period * twitching.period);
    beaming_ticks_ = std::max(0, beaming_ticks_ - 1);
    return input.pressed(Key::F1) ? go::Help{} : Transition::stay();
}

Transition TitleScreen::lay_out(Ui& ui) {
    ui.focus_first(start_id);
    if (const int step = ui.has_focus(start_id) ? ui.take_sideways() : 0) {
        const CatName& current = all_cats[static_cast<std::size_t>(app_.settings().cat)];
        choose(cycled<CatName>(all_cats, current, step).cat);
    }

    const Box screen = ui.screen().inset(24, 10);
    const bool two_rows = screen.width < 800 && screen.height > 960;
    Box room = screen.centred(1000, two_rows ? 960 : 680);
    const bool roomy = room.height >= 680;
    const int card_width = two_rows ? 190 : (room.width - 4 * card_gap) / 5;
    const int card_height = card_width + 40;

    show_name(ui, room.cut_top(roomy ? 112 : 84));
    ui.label(room.cut_top(36, 26), ui.text("title.pick"),
             {25, Weight::Bold, Align::Centre, colors::table_text});
    show_cats(ui, room.cut_top(two_rows ? 2 * card_height + 26 : card_height), two_rows);
    return show_menu(ui, room);
}

IdleTime TitleScreen::idle_time() const {
    const IdleTime beaming =
        beaming_ticks_ > 0 ? IdleTime::for_ticks(beaming_ticks_) : IdleTime::until_input();
    return std::min({beaming, blinking.idle_time(age_), twitching.idle_time(age_)});
}

void TitleScreen::show_name(Ui& ui, Box box) const {
    const std::string name = ui.text("game.name");
    const int size = box.height * 3 / 4;
    const engine::TextStyle style{size, Weight::Bold, Align::Centre, colors::card};
    ui.label(box.moved(0, 6), name, {size, Weight::Bold, Align::Centre, Color::hex(0x14281f)});
    ui.label(box, name, style);

    const int after_name = box.x + (box.width + ui.width_of(name, style)) / 2 + 18;
    ui.sprite(mouse_sprite(!ui.reduced_motion() && twitching.active(age_)),
              {after_name, box.y + box.height * 3 / 16, size * 9 / 10, size * 9 / 10});
}

void TitleScreen::show_cats(Ui& ui, Box box, bool two_rows) {
    std::vector<Box> cards = box.columns(5, card_gap);
    if (two_rows) {
        const int height = (box.height - 26) / 2;
        const auto row_width = [](int count) { return count * (190 + card_gap) - card_gap; };
        cards = box.cut_top(height, 26).centred(row_width(3), height).columns(3, card_gap);
        for (const Box lower : box.centred(row_width(2), height).columns(2, card_gap)) {
            cards.push_back(lower);
        }
    }
    for (std::size_t index = 0; index < all_cats.size(); ++index) {
        show_cat(ui, cards[index], all_cats[index].cat);
    }
}

void TitleScreen::show_cat(Ui& ui, Box box, Cat cat) {
    const std::string id = fmt::format("cat.{}", name_of(cat));
    const engine::Response response = ui.interact(id, box, engine::Reach::PointerOnly);
    if (response.clicked) {
        choose(cat);
        ui.focus(start_id);
    }

    const bool chosen = app_.settings().cat == cat;
    const double hover_lift = response.hovered ? 0.35 : 0;
    box = box.moved(0, engine::round_to_int(-14 * ui.ease(id, chosen ? 1 : hover_lift)));
    if (chosen) {
        ui.fill(box.inset(-7), 27, colors::accent);
        ui.fill(box, 20, colors::card);
    } else {
        card(ui, box, 20);
    }

    Mood mood = chosen && blinking.active(age_) ? Mood::Blinking : Mood::Awake;
    mood = chosen && beaming_ticks_ > 0 ? Mood::Happy : mood;
    Box room = box.inset(6, 10);
    ui.label(room.cut_bottom(32), ui.text(id), {18, Weight::Bold});
    ui.sprite(cat_sprite(cat, {.mood = mood}), room.inset(chosen ? 0 : 8));
}

void TitleScreen::choose(Cat cat) {
    app_.profile().set(&Settings::cat, cat);
    app_.play(Sound::Meow);
    beaming_ticks_ = 32;
}

Transition TitleScreen::show_menu(Ui& ui, Box room) {
    const ClassicProgress& progress = app_.profile().classic();
    constexpr std::array guides{"title.guide", "title.guide_pad", "title.guide_touch"};
    const char* const guide = guides[static_cast<std::size_t>(app_.device())];
    ui.label(room.cut_bottom(24, 6), ui.text(guide), {.size = 16, .color = colors::table_text});
    room = room.centred(668, 228);

    Menu menu(ui);

    if (show_start_button(ui, room.cut_top(68, 12).centred(300, 68), progress) ||
        ui.take(Key::PadStart)) {
        menu.choose(goes(go::Classic{}));
    }
    menu.row(room.cut_top(52, 9), {{"adventure.title", goes(go::AdventureMap{})},
                                   {"chase.title", goes(go::ChaseMenu{})},
                                   {"lab.title", goes(go::Lab{})}});
    menu.row(room.cut_top(40, 9),
             {{"levels.title", progress.started() ? goes(go::Levels{}) : nullptr},
              {"custom.title", goes(go::CustomMaze{})},
              {"sheets.title", goes(go::Worksheets{})},
              {"open.title", goes(go::Browse{})}});
    wasd_switch(ui, app_, room.cut_left(236, 26).inset(4, 0), colors::card);
    menu.row(room, {{"settings.title", goes(go::Settings{})},
                    {"help.title", goes(go::Help{})},
                    {"button.exit", exit_choice()}});
    return menu.choice();
}

}  // namespace catmaze
