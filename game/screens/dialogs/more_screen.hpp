#pragma once

#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "game/files/links/link.hpp"
#include "game/screens/common/menu.hpp"

namespace catmaze {

/// What the cards of pictures keep under More. A choice that is empty gets no button.
struct Extras {
    std::vector<MenuItem> items;
    std::optional<Link> link;
    std::string code;  ///< Empty if the maze has none.
    bool wasd_switch = false;
    bool autoplay_speed = false;
};

Transition show_extras(Ui& ui, AppServices& app, const Extras& extras,
                       const std::function<Transition()>& back);

/// The disc that leads to them, which a little one cannot open.
MenuItem more_item(AppServices& app, std::function<Extras()> extras);

}  // namespace catmaze
