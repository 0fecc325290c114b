#pragma once

#include <array>
#include <string_view>

#include "game/maze/outlines/mask.hpp"

namespace catmaze {

/// A figure that a code can name. It is drawn in `assets/outlines/NAME.txt`, which must never
/// change.
struct Outline {
    std::string_view name;
};

inline constexpr std::array all_outlines{
    Outline{"cat"},       Outline{"fish"},  Outline{"heart"}, Outline{"star"},   Outline{"paw"},
    Outline{"butterfly"}, Outline{"house"}, Outline{"tree"},  Outline{"rocket"}, Outline{"moon"}};

/// With fewer cells a side, the figures cannot be made out.
inline constexpr int least_outline_side = 10;

/// The cells of the figure, stretched to fill `cells` and joined into one part.
Mask cells_of(const Outline& outline, Size cells);

}  // namespace catmaze
