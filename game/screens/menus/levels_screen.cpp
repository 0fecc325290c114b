#include "game/screens/menus/levels_screen.hpp"

#include <fmt/core.h>

#include "game/screens/widgets/dialogs/confirm_screen.hpp"
#include "game/screens/widgets/labels.hpp"
#include "game/screens/widgets/menu.hpp"

namespace catmaze {
namespace {

constexpr int levels_across = 6;
constexpr int levels_down = 3;
constexpr int levels_a_page = levels_across * levels_down;

int page_of(int level) {
    return (level - 1) / levels_a_page;
}

std::string level_id(int level) {
    return fmt::format("level.{}", level);
}

}  // namespace

LevelsScreen::LevelsScreen(AppServices& app)
    : app_(app), page_(page_of(app.profile().classic().level)) {}

Transition LevelsScreen::lay_out(Ui& ui) {
    const ClassicProgress& progress = app_.profile().classic();
    ui.focus_first(level_id(progress.level));
    Box room = dialog(ui, 700, 590, ui.text("levels.title"));
    const Box buttons = room.cut_bottom(52, 12);
    const Box under_levels = room.cut_bottom(40, 14);

    int level = page_ * levels_a_page;
    std::optional<int> chosen;
    for (const Box cell : room.grid(levels_across, levels_down, 12)) {
        if (++level > progress.reached) {
            ui.fill(cell, 16, mix(colors::card, colors::floor, 0.6));
            ui.sprite(Sprite("icons/lock").tinted(colors::button_edge), cell.centred(34, 34));
        } else if (show_level(ui, cell, level)) {
            chosen = level;
        }
    }

    if (const int last = page_of(progress.reached); last > 0) {
        const int step = stepper(ui, "levels.page", under_levels.centred(300, 40),
                                 ui.text("levels.page", page_ + 1, last + 1));
        page_ = (page_ + step + last + 1) % (last + 1);
    } else {
        ui.label(under_levels, ui.text("levels.guide"), {.size = 16, .color = colors::soft_ink});
    }

    Menu menu(ui);
    menu.row(buttons, {{"button.back", Transition::pop, Emphasis::Main},
                       {"levels.start_over", [this] { return ask_to_start_over(); }}});
    menu.on_back(Transition::pop);
    return chosen ? go::Classic{chosen} : menu.choice();
}

bool LevelsScreen::show_level(Ui& ui, Box box, int level) const {
    const ClassicProgress& progress = app_.profile().classic();
    const engine::Response response = ui.interact(level_id(level), box);
    const Emphasis emphasis = level == progress.level ? Emphasis::Main : Emphasis::Plain;
    Box room = raised_block(ui, box, response, emphasis).inset(6);

    if (const SharedReplay best = progress.record_at(level)) {
        ui.label(room.cut_bottom(20), clock_text(best->score.ticks), {14});
    } else {
        room.cut_bottom(20);
    }
    show_stars(ui, room.cut_bottom(24).centred(72, 24), progress.stars_at(level));
    ui.label(room, std::to_string(level), {level < 10'000 ? 30 : 20, Weight::Bold});
    return response.clicked;
}

Transition LevelsScreen::ask_to_start_over() {
    const auto erase = [&app = app_] {
        app.profile().change([](SaveData& data) { data.classic = {}; });
        return go::Title{};
    };
    return Transition::push<ConfirmScreen>(message("levels.start_over"), message("levels.warning"),
                                           std::vector<MenuItem>{{"levels.erase", erase}});
}

}  // namespace catmaze
