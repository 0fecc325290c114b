#pragma once

#include <functional>
#include <span>
#include <string>

#include "game/app/screen.hpp"

namespace catmaze {

/// A button that leads somewhere. Its id is also the key of its label.
struct MenuItem {
    std::string id;
    std::function<Transition()> choose;
    Emphasis emphasis = Emphasis::Plain;
    const char* icon = nullptr;  ///< In `art/icons/`, for where it is shown as a disc.
};

/// Lays out buttons and collects what the chosen one leads to.
class Menu {
public:
    explicit Menu(Ui& ui) : ui_(ui) {}

    void item(Box box, const MenuItem& item);

    /// A large orange one, with the item's icon after its label.
    void main_item(Box box, const MenuItem& item);
    /// Equal buttons side by side. Items with nothing to choose are left out.
    void row(Box box, std::vector<MenuItem> items);

    /// As many rows of them as it takes.
    void rows(Column& column, std::vector<MenuItem> items, int least_width = 130);

    /// A disc with the item's icon, and its label below if `box` has the height.
    void disc(Box box, const MenuItem& item);

    /// The button that closes a dialog, alone in `row`. Esc does the same.
    void back_button(Box row);

    /// What Esc, or a gamepad's B, does.
    void on_back(const std::function<Transition()>& choose);

    void choose(std::function<Transition()> chosen) { chosen_ = std::move(chosen); }
    Transition choice() const { return chosen_ ? chosen_() : Transition::stay(); }

private:
    Ui& ui_;
    std::function<Transition()> chosen_;
};

/// For a mode's own screen: cuts the way back to the title off the left of `bar`.
void show_way_back(Menu& menu, Box& bar);

/// The height of the row of buttons along the top of a scene, and the margin round the scene.
int bar_height(const Ui& ui);
int scene_margin(const Ui& ui);

/// Of the window.
inline bool is_narrow(const Ui& ui) {
    return ui.screen().width < 560;
}
inline bool is_low(const Ui& ui) {
    return ui.screen().height < 480;
}

Sprite icon_sprite(const char* name);

/// Three places side by side, of which the first `stars` are filled.
void show_stars(Ui& ui, Box box, int stars);

/// A choice that does something and stays on the screen.
inline std::function<Transition()> stays(std::function<void()> action) {
    return [action = std::move(action)] {
        action();
        return Transition::stay();
    };
}

/// A choice that leads to a destination.
inline std::function<Transition()> goes(Destination destination) {
    return [destination = std::move(destination)] { return destination; };
}

}  // namespace catmaze
