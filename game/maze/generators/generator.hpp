#pragma once

#include <span>
#include <string_view>

#include "game/maze/generators/carver.hpp"

namespace catmaze {

/// A row of the table that feeds the menus, the command line and the tests.
struct Generator {
    std::string_view name;
    void (*carve)(Carver<UnwatchedCarving>&, Rng&);
    void (*carve_watched)(Carver<CarveObserver>&, Rng&);
    int most_cells = most_cells_a_side;  ///< A side.
};

std::span<const Generator> all_generators();
const Generator& default_generator();

}  // namespace catmaze
