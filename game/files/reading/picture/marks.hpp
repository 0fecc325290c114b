#pragma once

#include "game/files/reading/picture/tiling.hpp"

namespace catmaze {

/// What has been painted on a maze in other colours.
struct Painting {
    std::vector<Point>
        marks;  ///< The tiles of spots that have a colour of their own, in reading order.
    bool has_more = false;  ///< Such as a route.
};

Painting find_painting(const TwoTone& picture, engine::Rect area, const Lattice& lattice);

}  // namespace catmaze
