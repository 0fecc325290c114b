#pragma once

#include "tests/support/driver.hpp"

namespace catmaze::test {

/// Goes through every screen of the game from the title, and calls `look` with the name of each.
/// `look` must leave the game on the screen where it found it.
void tour(Driver& game, const std::function<void(const std::string&)>& look);

}  // namespace catmaze::test
