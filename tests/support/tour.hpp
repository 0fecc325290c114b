#pragma once

#include "tests/support/driver.hpp"

namespace catmaze::test {

/// Is told the name of each screen, while that is on show.
using Look = std::function<void(const std::string&)>;

/// A part of the tour. Each starts and ends on the title screen.
using Leg = void (*)(Driver&, const Look&);
std::vector<Leg> tour_legs();

/// Goes through every screen of the game.
void tour(Driver& game, const Look& look);

}  // namespace catmaze::test
