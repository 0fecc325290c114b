#pragma once

#include <memory>

#include "game/maze/graph/woven_layout.hpp"
#include "game/maze/grid/rng.hpp"

namespace catmaze {

/// Scatters bridges over at least 3 by 3 cells. There is always one, and they make no loop.
std::shared_ptr<const Layout> weave(Size cells, Rng& rng);

}  // namespace catmaze
