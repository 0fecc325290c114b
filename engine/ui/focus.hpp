#pragma once

#include <span>
#include <string>

#include "engine/core/direction.hpp"

namespace engine {

/// Whether the keyboard's focus can come to rest on a widget.
enum class Reach { Keys, PointerOnly };

/// Where a widget was laid out, in pixels.
struct Hotspot {
    std::string id;
    Rect area;
    Reach reach = Reach::Keys;
    bool scrolls = false;  ///< If so, it may be out of sight.
};

/// The widget that an arrow key leads to. Up and Down wrap round; Left and Right stay in the row.
const Hotspot& neighbour(std::span<const Hotspot> widgets, const Hotspot& from, Direction toward);

}  // namespace engine
