#pragma once

#include <span>

#include "game/teaching/handed_route.hpp"

namespace catmaze {

// Both are empty unless they find this very maze of tiles with something marked on it.

/// In any characters, which may be parted by spaces or commas, doubled, or a drawing of `+--+`.
std::optional<HandedRoute> route_in_drawing(std::span<const std::string_view> lines,
                                            const Maze& maze, bool diagonals);

/// A PNG or an SVG as `solve -o` draws it for straight moves.
std::optional<HandedRoute> route_in_picture(std::string_view bytes, const Maze& maze);

}  // namespace catmaze
