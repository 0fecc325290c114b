#include "game/screens/household/players_screen.hpp"

#include <algorithm>

#include "game/app/app_services.hpp"
#include "game/screens/dialogs/asking_screen.hpp"
#include "game/screens/dialogs/confirm_screen.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {

Transition PlayersScreen::lay_out(Ui& ui) {
    Dialog dialog(ui, 720, ui.text("players.title"));
    Menu menu(ui);
    const auto count = static_cast<int>(data().players.size());
    const std::vector<Box> cells =
        dialog.cells(std::max(count + (data().is_full() ? 0 : 1), is_narrow(ui) ? 2 : 4), 140,
                     is_narrow(ui) || is_low(ui) ? 104 : 150, 8);
    for (int index = 0; index < count; ++index) {
        show_player(ui, menu, cells[index], index);
    }
    if (!data().is_full()) {
        const engine::Response response = ui.interact("players.add", cells[count]);
        Box face = raised_block(ui, cells[count], response).inset(6);
        ui.label(face.cut_bottom(26), ui.text("players.add"), {17, Weight::Bold});
        ui.sprite(icon_sprite("plus"), face.centred(56, 56));
        if (response.clicked) {
            menu.choose([this] { return ask_for_newcomer(); });
        }
    }
    show_way_to_undo(ui, dialog, menu);

    const std::function<Transition()> remove = [this] { return ask_to_remove(); };
    menu.row(dialog.footer(), {{"button.back", Transition::pop, Emphasis::Main},
                               {"name.rename", [this] { return ask_for_name(); }},
                               {"players.remove", count > 1 ? remove : nullptr}});
    menu.on_back(Transition::pop);
    return menu.choice();
}

void PlayersScreen::show_player(Ui& ui, Menu& menu, Box box, int index) const {
    const Player& player = data().players[index];
    const bool is_current = &player == &data().player();
    const std::string id = "player." + std::to_string(index + 1);
    if (is_current) {
        ui.focus_first(id);
    }

    const engine::Response response = ui.interact(id, box);
    Box face =
        raised_block(ui, box, response, is_current ? Emphasis::Main : Emphasis::Plain).inset(4);
    ui.label(face.cut_bottom(18),
             ui.text("players.progress", player.classic.level, player.total_stars()), {14});
    ui.label(face.cut_bottom(24), ui.text(player.label()), {17, Weight::Bold});
    ui.sprite(cat_face({player.settings.cat, player.settings.outfit}), face);

    // The first press chooses the player, who can then be renamed or removed. A second goes on to
    // play.
    if (response.clicked && is_current) {
        menu.choose(Transition::pop);
    } else if (response.clicked) {
        app_.profile().change([chosen = player.id](SaveData& save) { save.current = chosen; });
        app_.play(Sound::Meow);
    }
}

void PlayersScreen::show_way_to_undo(Ui& ui, Column& column, Menu& menu) const {
    if (!data().removed || !button(ui, "players.undo", column.row(48),
                                   ui.text("players.undo", data().removed->label()))) {
        return;
    }
    menu.choose(stays([this] {
        if (data().is_full()) {
            app_.notices().say(message("players.full", most_players));
            return;
        }
        app_.profile().change([](SaveData& save) { save.bring_back(); });
    }));
}

Transition PlayersScreen::ask_for_newcomer() const {
    const auto numbered = [this](int number) {
        return app_.strings().text(message("players.numbered", number));
    };
    int number = 2;
    while (is_taken(numbered(number))) {
        ++number;
    }

    const auto add = [this](const std::string& name) {
        if (is_taken(name)) {
            throw engine::Error("players.taken");
        }
        // A drawn number cannot conflict with a player whom another window is adding.
        constexpr int many = 1'000'000'000;
        Player newcomer{static_cast<PlayerId>(2 + system_seed() % many), name};
        newcomer.settings.cat = all_cats[data().players.size() % all_cats.size()].cat;
        newcomer.settings.reduced_motion = app_.settings().reduced_motion;
        app_.profile().change([newcomer](SaveData& save) {
            save.add(newcomer);
            save.current = newcomer.id;
        });
    };
    return ask_for_a_name(message("players.add"), numbered(number), most_letters_in_a_name, add);
}

Transition PlayersScreen::ask_for_name() const {
    const auto rename = [this](const std::string& name) {
        if (is_taken(name, data().player().id)) {
            throw engine::Error("players.taken");
        }
        app_.profile().change_player([name](Player& player) { player.name = name; });
    };
    return ask_for_a_name(message("name.rename"), app_.strings().text(data().player().label()),
                          most_letters_in_a_name, rename);
}

Transition PlayersScreen::ask_to_remove() const {
    const Player& player = data().player();
    const auto remove = [this, id = player.id] {
        app_.profile().change([id](SaveData& save) { save.remove(id); });
        return Transition::pop();
    };
    Message question = message("players.remove_question", player.label(), player.total_stars());
    if (data().removed) {
        question = message("players.remove_for_good", question, data().removed->label());
    }
    return Transition::push<ConfirmScreen>(message("players.remove"), question,
                                           std::vector<MenuItem>{{"players.remove", remove}});
}

bool PlayersScreen::is_taken(const std::string& name, std::optional<PlayerId> except) const {
    const auto has_it = [&](const Player& player) {
        return player.id != except && app_.strings().text(player.label()) == name;
    };
    return std::ranges::any_of(data().players, has_it) ||
           (data().removed && has_it(*data().removed));
}

}  // namespace catmaze
