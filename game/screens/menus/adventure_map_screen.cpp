#include "game/screens/menus/adventure_map_screen.hpp"

#include "game/screens/widgets/labels.hpp"
#include "game/screens/widgets/menu.hpp"
#include "game/view/art/world_style.hpp"
#include "game/view/level_view.hpp"

namespace catmaze {
namespace {

constexpr const char* daily_id = "adventure.daily";

/// The piece that stands for each world.
constexpr std::array world_signs{Piece{Piece::Kind::Fish}, Piece{Piece::Kind::Key},
                                 Piece{Piece::Kind::Ice}, Piece{Piece::Kind::Dog},
                                 Piece{Piece::Kind::Box}};

void show_star_count(Ui& ui, Box box, int stars, int most, Color color) {
    ui.sprite(Sprite("marks/star"), box.cut_left(box.height, 5).inset(1));
    ui.label(box, ui.text("adventure.stars", stars, most),
             {box.height * 3 / 4, Weight::Bold, Align::Left, color});
}

void show_dots_between(Ui& ui, Box from, Box to, Color color) {
    constexpr int spacing = 11;
    const int dots = (to.x - from.right()) / spacing;
    for (int dot = 1; dot < dots; ++dot) {
        const int x = from.right() + (to.x - from.right()) * dot / dots;
        const int y = from.y + from.height / 2 + (to.y - from.y) * dot / dots;
        ui.fill({x - 3, y - 3, 6, 6}, 3, color);
    }
}

}  // namespace

AdventureMapScreen::AdventureMapScreen(AppServices& app, const std::optional<LevelCode>& from)
    : app_(app), pointed_(app.profile().adventure().next_to_play()) {
    const LevelCode first = from.value_or(pointed_);
    first_focus_ = std::holds_alternative<Date>(first) ? daily_id : to_string(first);
}

Transition AdventureMapScreen::lay_out(Ui& ui) {
    const AdventureProgress& progress = app_.profile().adventure();
    ui.focus_first(first_focus_);
    Box room = ui.screen().inset(14, 12).centred(1100, 800);

    Menu menu(ui);
    Box bar = room.cut_top(48, 10);
    show_mode_bar(ui, menu, bar, message("adventure.title"));
    const Box daily = bar.cut_right(190, 8);
    menu.item(daily, {daily_id, goes(go::Play{{today_}})});
    if (progress.has_won(today_)) {
        show_stars(ui, bar.cut_right(72, 4).centred(72, 24),
                   progress.stars_at(to_string(LevelCode{today_})));
    }

    int stars = 0;
    for (const World world : all_worlds) {
        stars += progress.stars_in(world);
    }
    show_star_count(ui, bar.centred(bar.width, 24), stars,
                    3 * static_cast<int>(all_levels().size()), colors::gold);

    const Box footer = room.cut_bottom(30, 8);
    const std::vector<Box> bands = room.grid(1, all_worlds.size(), 10);
    for (const World world : all_worlds) {
        if (const auto chosen = show_world(ui, bands[static_cast<std::size_t>(world)], world)) {
            menu.choose(goes(go::Play{{*chosen}}));
        }
    }
    ui.label(footer, ui.text(caption()), {19, Weight::Bold, Align::Centre, colors::card});
    return ui.take(Key::F1) ? go::Help{HelpTopic::Levels} : menu.choice();
}

std::optional<AdventureLevel> AdventureMapScreen::show_world(Ui& ui, Box band, World world) {
    const WorldStyle& style = style_of(world);
    card(ui, band);
    ui.fill(band, 22, style.floor);

    const bool roomy = band.width > 900;
    const Box sign = band.cut_left(roomy ? 230 : 130, 8).inset(7);
    const Color ink = world == World::Rooftops ? colors::card : colors::ink;
    ui.fill(sign, 17, style.wall);
    Box words = sign.centred(sign.width - 16, 76);
    if (roomy) {
        ui.sprite(piece_sprite(world_signs[static_cast<std::size_t>(world)]),
                  words.cut_left(68, 10));
    }
    show_star_count(ui, words.cut_bottom(22, 2), app_.profile().adventure().stars_in(world),
                    3 * levels_a_world, ink);
    ui.paragraph(words, ui.text(world_label(world)), {20, Weight::Bold, Align::Left, ink});

    std::optional<AdventureLevel> chosen;
    std::optional<Box> previous;
    int number = 0;
    for (const Box place : band.inset(6, 0).columns(levels_a_world, 0)) {
        const AdventureLevel level{world, ++number};
        const Box stone =
            place.centred(std::min(66, place.width - 10), 68).moved(0, number % 2 == 0 ? 7 : -5);
        if (previous) {
            show_dots_between(ui, *previous, stone, mix(style.floor, colors::ink, 0.4));
        }
        previous = stone;
        chosen = show_stone(ui, stone, level) ? level : chosen;
    }
    return chosen;
}

bool AdventureMapScreen::show_stone(Ui& ui, Box box, AdventureLevel level) {
    const AdventureProgress& progress = app_.profile().adventure();
    const std::string code = to_string(level);
    const engine::Response response = ui.interact(code, box);
    if (ui.keys_in_use() ? response.focused : response.hovered) {
        pointed_ = level;
    }
    if (!progress.is_open(level)) {
        const Color ground = style_of(level.world).floor;
        focus_ring(ui, box, 16, response);
        ui.fill(box, 16, mix(ground, colors::ink, 0.12));
        ui.sprite(Sprite("icons/lock").tinted(mix(ground, colors::ink, 0.45)), box.inset(17));
        if (response.clicked) {
            app_.play(Sound::Bump);
        }
        return false;
    }

    const bool is_next = level == progress.next_to_play() && !progress.has_won(level);
    Box face =
        raised_block(ui, box, response, is_next ? Emphasis::Main : Emphasis::Plain).inset(4, 3);
    if (is_next) {
        ui.sprite(cat_face(app_.settings().cat), face.cut_bottom(28));
    } else if (progress.has_won(level) && progress.stars_at(code) == 0) {
        ui.sprite(Sprite("icons/tick").tinted(colors::soft_ink), face.cut_bottom(20));
    } else {
        show_stars(ui, face.cut_bottom(20), progress.stars_at(code));
    }
    ui.label(face, std::to_string(level.number), {25, Weight::Bold});
    return response.clicked;
}

Message AdventureMapScreen::caption() const {
    const AdventureProgress& progress = app_.profile().adventure();
    if (!progress.is_open(pointed_)) {
        return !progress.is_open({pointed_.world, 1})
                   ? message(
                         "adventure.locked_world", wins_to_open_a_world,
                         world_label(all_worlds.at(static_cast<std::size_t>(pointed_.world) - 1)))
                   : message("adventure.locked");
    }
    const Message name = message("word.pair", short_name(pointed_), message(to_string(pointed_)));
    const SharedReplay best = progress.record_at(to_string(pointed_));
    return best ? message("adventure.record", name, best->score.cost, best->score.best_cost) : name;
}

}  // namespace catmaze
