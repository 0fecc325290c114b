#pragma once

#include "game/screens/common/menu.hpp"
#include "game/view/scenes/scenery.hpp"

namespace catmaze {

struct ModePage {
    const char* title;  ///< A key in the string tables.
    int width;
    const SceneStyle* style;
};

/// The first screen of a mode: the way back to the title, and a card that stands in a scene.
/// Returns the column on the card, which the caller fills and ends.
Column open_mode_page(Ui& ui, Menu& menu, Scenery& scenery, const ModePage& page);

}  // namespace catmaze
