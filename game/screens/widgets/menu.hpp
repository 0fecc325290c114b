#pragma once

#include <functional>
#include <span>
#include <string>

#include "game/app/app_services.hpp"

namespace catmaze {

/// A button that leads somewhere. Its id is also the key of its label.
struct MenuItem {
    std::string id;
    std::function<Transition()> choose;
    Emphasis emphasis = Emphasis::Plain;
};

/// Lays out buttons and collects what the chosen one leads to.
class Menu {
public:
    explicit Menu(Ui& ui) : ui_(ui) {}

    void item(Box box, const MenuItem& item);

    /// Equal buttons side by side. Items with nothing to choose are left out.
    void row(Box box, std::vector<MenuItem> items);

    /// What Esc, or a gamepad's B, does.
    void on_back(const std::function<Transition()>& choose);

    void choose(std::function<Transition()> chosen) { chosen_ = std::move(chosen); }
    Transition choice() const { return chosen_ ? chosen_() : Transition::stay(); }

private:
    Ui& ui_;
    std::function<Transition()> chosen_;
};

/// For a mode's own screen: cuts its name off the left of `bar`, and Back off the right.
void show_mode_bar(Ui& ui, Menu& menu, Box& bar, const Message& name);

/// Three places side by side, of which the first `stars` are filled.
void show_stars(Ui& ui, Box box, int stars);

/// A choice that does something and stays on the screen.
inline std::function<Transition()> stays(std::function<void()> action) {
    return [action = std::move(action)] {
        action();
        return Transition::stay();
    };
}

/// Empty on a page, which cannot be quit.
std::function<Transition()> exit_choice();

/// A choice that leads to a destination.
inline std::function<Transition()> goes(Destination destination) {
    return [destination = std::move(destination)] { return destination; };
}

}  // namespace catmaze
