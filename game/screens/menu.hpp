#pragma once

#include <functional>
#include <span>
#include <string>

#include "game/screens/app_services.hpp"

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

/// Three places side by side, of which the first `stars` are filled.
void show_stars(Ui& ui, Box box, int stars);

/// A choice that does something and stays on the screen.
inline std::function<Transition()> stays(std::function<void()> action) {
    return [action = std::move(action)] {
        action();
        return Transition::stay();
    };
}

/// A choice that opens another screen over this one.
template <class Next>
std::function<Transition()> opens(AppServices& app) {
    return [&app] { return Transition::push<Next>(app); };
}

}  // namespace catmaze
