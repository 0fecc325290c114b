#pragma once

#include <vector>

#include "game/app/screen.hpp"

namespace catmaze {

/// How the level maker divides the window. It depends on nothing but the window's size, so that the
/// board never moves under a brush.
struct MakerLayout {
    /// Also draws the cards that the buttons stand on.
    MakerLayout(Ui& ui, int brush_count, int action_count);

    Box bar;
    Box board;
    Box verdict;
    std::vector<Box> brushes;
    std::vector<Box> actions;
};

}  // namespace catmaze
