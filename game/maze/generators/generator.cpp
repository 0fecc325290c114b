#include "game/maze/generators/generator.hpp"

#include <array>

#include "game/maze/generators/backtracker.hpp"
#include "game/maze/generators/prim.hpp"

namespace catmaze {
namespace {

// Each template is named twice, and so compiled once without an observer and once with one.
constexpr std::array generator_table{
    Generator{"backtracker", backtracker, backtracker},
    Generator{"prim", prim, prim},
};

}  // namespace

std::span<const Generator> all_generators() {
    return generator_table;
}

const Generator& default_generator() {
    return generator_table.front();
}

}  // namespace catmaze
