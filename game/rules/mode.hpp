#pragma once

#include <cstdint>

#include "game/rules/chase/chase_setup.hpp"

namespace catmaze {

/// The ways to play. A few keys do different things in each.
enum class Mode : std::uint8_t { Classic, Adventure, Chase, ChaseForTwo };

constexpr bool is_chase(Mode mode) {
    return mode == Mode::Chase || mode == Mode::ChaseForTwo;
}

constexpr Mode mode_of(ChaseStyle style) {
    return style.two_players ? Mode::ChaseForTwo : Mode::Chase;
}

}  // namespace catmaze
