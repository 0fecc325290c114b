#pragma once

#include <array>

#include "game/app/screen.hpp"
#include "game/rules/basics/prizes.hpp"

namespace catmaze {

/// Each cat's face, with a mouse for every round that it has won.
void show_rounds_won(Ui& ui, Box box, const std::array<DressedCat, 2>& cats,
                     std::array<int, 2> wins);

}  // namespace catmaze
