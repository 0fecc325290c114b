#pragma once

#include <array>
#include <optional>
#include <vector>

#include "game/files/reading/picture/two_tone.hpp"

namespace catmaze {

/// Where the tiles of a picture begin, in pixels, and where the last one ends.
struct Lattice {
    std::vector<int> columns;
    std::vector<int> rows;
};

/// Finds a regular grid in `area`: thin walls with wide passages, or equal blocks. Empty if the
/// lines at which the picture changes tone fit neither.
std::optional<Lattice> find_lattice(const TwoTone& picture, engine::Rect area);

}  // namespace catmaze
