#include "game/screens/widgets/dialogs/name_screen.hpp"

#include "engine/core/text/text.hpp"
#include "game/screens/widgets/menu.hpp"

namespace catmaze {

Transition NameScreen::lay_out(Ui& ui) {
    Dialog dialog(ui, 480, ui.text(title_));
    const bool entered =
        field_.lay_out(ui, "name.field", dialog.row(52), {.faulty = fault_.has_value()});
    if (fault_) {
        dialog.paragraph(ui.text(*fault_), {16, Weight::Bold, Align::Centre, colors::warning});
    }

    Menu menu(ui);
    menu.row(dialog.footer(), {{"name.accept", [this] { return accept(); }, Emphasis::Main},
                               {"button.cancel", Transition::pop}});
    menu.on_back(Transition::pop);
    return entered ? accept() : menu.choice();
}

Transition NameScreen::accept() {
    const std::string name(engine::trim(field_.text()));
    int letters = 0;
    for (std::string_view rest = name; !rest.empty(); engine::take_character(rest)) {
        ++letters;
    }
    try {
        if (letters == 0 || letters > most_letters_) {
            throw engine::Error("name.length", most_letters_);
        }
        use_(name);
        return Transition::pop();
    } catch (const engine::Error& error) {
        fault_ = error.message();
        return Transition::stay();
    }
}

}  // namespace catmaze
