#pragma once

#include <optional>
#include <vector>

#include "game/screens/common/menu.hpp"

namespace catmaze {

/// What a large button shows, so that it can be told from the others without reading.
struct CardPicture {
    Color ground;
    std::vector<Sprite>
        figures;  ///< Side by side. The first is kept where there is room for only one.
    std::optional<Message> remark;
};

void show_picture_card(Ui& ui, Menu& menu, Box box, const MenuItem& item,
                       const CardPicture& picture);

}  // namespace catmaze
