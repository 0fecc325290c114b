#include "game/screens/common/grown_ups.hpp"

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "engine/platform/system/host.hpp"
#include "game/maze/basics/rng.hpp"
#include "game/screens/common/confirm_screen.hpp"
#include "game/screens/common/picture_card.hpp"
#include "game/view/art/creatures.hpp"

namespace catmaze {
namespace {

/// Closes a dialog, and does what it was holding up.
Transition close_and(const std::function<Transition()>& choice) {
    Transition next = choice();
    return next.stays() ? Transition::pop() : std::move(next).instead();
}

/// Three digits are named in words, and a wrong one closes it.
class GrownUpsScreen final : public DialogScreen {
public:
    explicit GrownUpsScreen(std::function<Transition()> choice)
        : DialogScreen("grown_ups.title"), choice_(std::move(choice)) {
        Rng rng(system_seed());
        std::vector<int> digits{1, 2, 3, 4, 5, 6, 7, 8, 9};
        for (int& digit : wanted_) {
            digit = rng.take(digits);
        }
    }

    Transition lay_out(Ui& ui) override {
        const auto word = [this](int index) {
            return message("digit." + std::to_string(wanted_.at(index)));
        };
        Dialog dialog(ui, is_low(ui) ? 600 : 340, ui.text(title()));
        dialog.paragraph(ui.text("grown_ups.task", word(0), word(1), word(2)), {20, Weight::Bold});

        Menu menu(ui);
        int digit = 0;
        for (const Box box : dialog.cells(9, is_low(ui) ? 50 : 80, 52)) {
            const std::string name = std::to_string(++digit);
            const bool is_done = std::count(wanted_.begin(), wanted_.begin() + done_, digit) > 0;
            if (button(ui, "digit." + name, box, name, is_done ? Emphasis::Lit : Emphasis::Plain) ||
                ui.take(engine::key_named(name))) {
                menu.choose([this, digit] { return press(digit); });
            }
        }
        menu.back_button(dialog.footer());
        return menu.choice();
    }

private:
    Transition press(int digit) {
        if (digit != wanted_.at(done_)) {
            return Transition::pop();
        }
        return ++done_ == std::ssize(wanted_) ? close_and(choice_) : Transition::stay();
    }

    std::function<Transition()> choice_;
    std::array<int, 3> wanted_{};
    int done_ = 0;
};

class AgeScreen final : public DialogScreen {
public:
    AgeScreen(Profile& profile, std::function<Transition()> next)
        : DialogScreen("age.title"), profile_(profile), next_(std::move(next)) {}

    Transition lay_out(Ui& ui) override {
        const auto answer = [this](bool little) {
            return [this, little] {
                set_little(profile_, little);
                return close_and(next_);
            };
        };
        Dialog dialog(ui, 560, ui.text(title()));
        const std::vector<Box> cards = dialog.row(is_low(ui) ? 160 : 220).columns(2, 10);
        Menu menu(ui);
        ui.focus_first("age.big");
        show_picture_card(ui, menu, cards[0], {"age.little", answer(true)},
                          {Color::hex(0xffb3c1), {Sprite("modes/little")}});
        show_picture_card(ui, menu, cards[1], {"age.big", answer(false)},
                          {colors::sky, {Sprite("modes/big")}});
        menu.disc(dialog.footer(),
                  {.id = "button.back", .choose = Transition::pop, .icon = "left"});
        menu.on_back(Transition::pop);
        return menu.choice();
    }

private:
    Profile& profile_;
    std::function<Transition()> next_;
};

}  // namespace

std::function<Transition()> for_grown_ups(const Settings& settings,
                                          std::function<Transition()> choice) {
    if (!settings.little || !choice) {
        return choice;
    }
    return [choice = std::move(choice)] { return Transition::push<GrownUpsScreen>(choice); };
}

MenuItem exit_item(const Ui& ui, const Settings& settings) {
    const auto ask = [] {
        return Transition::push<ConfirmScreen>(
            message("button.exit"), message("exit.question"),
            std::vector<MenuItem>{{"button.exit", Transition::quit}});
    };
    MenuItem item{.id = "button.exit", .icon = "power"};
    if (engine::host().is_page) {
        return item;
    }
    item.choose = for_grown_ups(settings, Transition::quit);
    if (!settings.little && !ui.keys_in_use()) {
        item.choose = ask;
    }
    return item;
}

Transition ask_if_little(Profile& profile, std::function<Transition()> next) {
    return Transition::push<AgeScreen>(profile, std::move(next));
}

void set_little(Profile& profile, bool little) {
    profile.change_player([little](Player& player) {
        player.settings.little = little;
        player.settings.relaxed_chase = little;
        player.settings.asked_if_little = true;
    });
}

}  // namespace catmaze
