#pragma once

#include <memory>

#include "game/maze/basics/rng.hpp"
#include "game/maze/cells/woven_layout.hpp"

namespace catmaze {

/// Scatters bridges over at least 3 by 3 cells. There is always one, and they make no loop.
std::shared_ptr<const Layout> weave(Size cells, Rng& rng);

}  // namespace catmaze
