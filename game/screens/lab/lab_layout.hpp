#pragma once

#include <vector>

#include "game/screens/common/menu.hpp"

namespace catmaze {

/// How the Lab's screens divide the window: a bar, the room for the boards, and a card. In a small
/// window there is one board, and all that would stand round it is on the card, which scrolls.
class LabLayout {
public:
    explicit LabLayout(Ui& ui);

    bool is_compact() const { return compact_; }

    // Each of these cuts its part off the bar.
    void show_help_button(Menu& menu);
    void show_disc(Menu& menu, const MenuItem& item);
    /// A narrow window shows only their icons.
    void show_buttons(Menu& menu, std::vector<MenuItem> items);
    void show_title(const Message& title);

    Box bar;
    Box middle;
    Box card;  ///< The room on it, for a `Column`.

private:
    Ui& ui_;
    bool compact_;
};

}  // namespace catmaze
