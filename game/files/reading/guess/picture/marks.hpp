#pragma once

#include "game/files/reading/guess/picture/tiling.hpp"

namespace catmaze {

/// What has been painted on a maze in other colours.
struct PaintedMarks {
    /// The tiles of spots that have a colour of their own, in reading order.
    std::vector<Point> marks;
    bool has_more = false;  ///< Such as a route.
};

PaintedMarks find_painted_marks(const TwoTone& picture, engine::Rect area, const Lattice& lattice);

}  // namespace catmaze
