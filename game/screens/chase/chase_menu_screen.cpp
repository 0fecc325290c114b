#include "game/screens/chase/chase_menu_screen.hpp"

#include <fmt/core.h>

#include "game/screens/widgets/board/chase_board.hpp"
#include "game/screens/widgets/file_actions.hpp"
#include "game/screens/widgets/labels.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {
namespace {

/// A row of the top ten, cut into its columns.
struct Columns {
    explicit Columns(Box row) {
        save = row.cut_right(36, 4);
        watch = row.cut_right(36, 2);
        place = row.cut_left(26);
        cat = row.cut_left(40, 10);
        date = row.cut_right(row.width * 42 / 100);
        wave = row.cut_right(row.width * 34 / 100);
        score = row;
    }

    Box place;
    Box cat;
    Box score;
    Box wave;
    Box date;
    Box watch;
    Box save;
};

void introduce(Ui& ui, Box row, Breed breed) {
    ui.sprite(dog_sprite(breed), row.cut_left(76, 8));
    row = row.centred(row.width, 74);
    ui.label(row.cut_top(26), ui.text(breed_label(breed)),
             {20, Weight::Bold, Align::Left, color_of(breed)});
    ui.paragraph(row, ui.text(habit_label(breed)), {.size = 16, .align = Align::Left});
}

}  // namespace

ChaseMenuScreen::ChaseMenuScreen(AppServices& app, SharedChaseReplay latest)
    : app_(app),
      latest_(std::move(latest)),
      style_(latest_ ? latest_->setup.style : app.settings().chase_style()) {}

Transition ChaseMenuScreen::lay_out(Ui& ui) {
    ui.focus_first("chase.start");
    Box room = ui.screen().inset(14, 12).centred(1000, 680);

    Menu menu(ui);
    Box bar = room.cut_top(48, 10);
    show_mode_bar(ui, menu, bar, message("chase.title"));

    room.cut_bottom(5);
    show_choices(ui, room.cut_left(room.width * 39 / 100, 14), menu);
    show_table(ui, room, menu);
    return ui.take(Key::F1) ? go::Help{style_.help()} : menu.choice();
}

void ChaseMenuScreen::show_choices(Ui& ui, Box box, Menu& menu) {
    card(ui, box);
    Box room = box.inset(18, 16);
    const auto start = [this] { return go::Chase{{{app_.new_seed()}, style_}}; };
    menu.item(room.cut_bottom(66, 12), {"chase.start", start, Emphasis::Main});

    const auto option = [&](const char* id, bool& on, bool Settings::*remembered) {
        if (toggle(ui, id, room.cut_bottom(42), ui.text(id), on)) {
            on = !on;
            app_.profile().set(remembered, on);
        }
    };
    option("chase.two_players", style_.two_players, &Settings::two_player_chase);
    option("chase.relaxed", style_.relaxed, &Settings::relaxed_chase);

    ui.paragraph(room.cut_top(72), ui.text("chase.goal"), {17, Weight::Bold});
    const std::vector<Box> rows = room.grid(1, all_breeds.size(), 0);
    for (const Breed breed : all_breeds) {
        introduce(ui, rows[static_cast<std::size_t>(breed)], breed);
    }
}

void ChaseMenuScreen::show_table(Ui& ui, Box box, Menu& menu) const {
    card(ui, box);
    Box room = box.inset(12, 14);
    ui.label(room.cut_top(34), ui.text("chase.top_ten"), {26, Weight::Bold});
    ui.label(room.cut_top(22, 4), ui.text(style_label(style_)),
             {.size = 16, .color = colors::soft_ink});

    const Columns heads(room.cut_top(24, 2));
    for (const auto& [place, key] :
         {std::pair{heads.score, "chase.score"}, std::pair{heads.wave, "chase.wave"},
          std::pair{heads.date, "chase.date"}}) {
        ui.label(place, ui.text(key), {.size = 15, .color = colors::soft_ink});
    }

    const std::vector<SharedChaseReplay> games = app_.profile().chase().of(style_);
    int place = 0;
    for (const Box row : room.grid(1, TopScores::places, 4)) {
        const SharedChaseReplay game = place < std::ssize(games) ? games[place] : nullptr;
        ui.fill(row, 12,
                game && game == latest_ ? colors::gold
                                        : mix(colors::card, colors::floor, game ? 1 : 0.4));
        ui.label(Columns(row).place.moved(4, 0), std::to_string(++place),
                 {17, Weight::Bold, Align::Centre, colors::soft_ink});
        if (game) {
            show_game(ui, row.centred(row.width - 4, 36), menu, place, game);
        }
    }
}

void ChaseMenuScreen::show_game(Ui& ui, Box row, Menu& menu, int place,
                                const SharedChaseReplay& game) const {
    const Columns columns(row);
    if (game->setup.style.two_players) {
        ui.sprite(cat_face(partner_of(game->cat)), columns.cat.inset(4).moved(15, 0));
    }
    ui.sprite(cat_face(game->cat), columns.cat.inset(2));
    ui.label(columns.score, std::to_string(game->score.points), {20, Weight::Bold});
    ui.label(columns.wave, std::to_string(game->score.wave), {18});
    ui.label(columns.date, engine::date_text(game->date), {15});
    if (icon_button(ui, fmt::format("chase.watch.{}", place), columns.watch, Sprite("icons/play"),
                    engine::Reach::Keys)) {
        menu.choose(goes(go::Replay{game}));
    }
    if (icon_button(ui, fmt::format("chase.save.{}", place), columns.save, Sprite("icons/save"),
                    engine::Reach::Keys)) {
        menu.choose([this, game] { return save_replay(app_, game); });
    }
}

}  // namespace catmaze
