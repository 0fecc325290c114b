#pragma once

#include "game/files/reading/picture/tiling.hpp"

namespace catmaze {

/// Every picture fits some lattice. This looks for the signs that it has done so by chance.
/// A maze that has neither an outer wall nor grid lines passes only with `may_be_open`.
bool is_convincing(const Tiling& tiling, engine::Rect area, const Texture& texture,
                   bool may_be_open);

}  // namespace catmaze
