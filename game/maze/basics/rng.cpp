#include "game/maze/basics/rng.hpp"

#include <random>

namespace catmaze {

std::uint64_t draw_short_seed(Rng& rng) {
    return rng.below(100'000U);
}

std::uint64_t system_seed() {
    std::random_device device;
    return (std::uint64_t{device()} << 32U) | device();
}

}  // namespace catmaze
