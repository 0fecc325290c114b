#pragma once

#include <span>
#include <string_view>

#include "game/maze/carving/carver.hpp"
#include "game/maze/carving/graph_carver.hpp"

namespace catmaze {

/// A row of the table that feeds the menus, the command line and the tests.
struct Generator {
    std::string_view name;
    void (*carve)(Carver<UnwatchedCarving>&, Rng&);
    void (*carve_watched)(Carver<CarveObserver>&, Rng&);
    void (*carve_graph)(GraphCarver&, Rng&) = nullptr;
    int most_cells = most_cells_a_side;  ///< A side.

    /// Whether it works in whole rows, and so can make nothing but a plain rectangle.
    bool needs_rows() const { return carve_graph == nullptr; }
};

std::span<const Generator> all_generators();
const Generator& default_generator();

}  // namespace catmaze
