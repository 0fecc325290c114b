#include "game/maze/generators/generator.hpp"

#include <array>

#include "game/maze/generators/aldous_broder.hpp"
#include "game/maze/generators/backtracker.hpp"
#include "game/maze/generators/binary_tree.hpp"
#include "game/maze/generators/division.hpp"
#include "game/maze/generators/eller.hpp"
#include "game/maze/generators/growing_tree.hpp"
#include "game/maze/generators/hunt_and_kill.hpp"
#include "game/maze/generators/kruskal.hpp"
#include "game/maze/generators/prim.hpp"
#include "game/maze/generators/sidewinder.hpp"
#include "game/maze/generators/wilson.hpp"

namespace catmaze {
namespace {

// Each template is compiled once for each time that it is named: for a grid without an observer,
// for a grid with one, and for a graph.
constexpr std::array generator_table{
    Generator{"backtracker", backtracker, backtracker, backtracker},
    Generator{"prim", prim, prim, prim},
    Generator{"kruskal", kruskal, kruskal, kruskal},
    Generator{"wilson", wilson, wilson, wilson},
    Generator{"eller", eller, eller},
    Generator{"hunt-and-kill", hunt_and_kill, hunt_and_kill, hunt_and_kill},
    Generator{"growing-tree", growing_tree, growing_tree, growing_tree},
    Generator{"division", division, division},
    Generator{"sidewinder", sidewinder, sidewinder},
    Generator{"binary-tree", binary_tree, binary_tree},
    Generator{"aldous-broder", aldous_broder, aldous_broder, aldous_broder,
              std::min(2048, most_cells_a_side)},
};

}  // namespace

std::span<const Generator> all_generators() {
    return generator_table;
}

const Generator& default_generator() {
    return generator_table.front();
}

}  // namespace catmaze
