#pragma once

#include <string>

#include "game/maze/outlines/silhouette.hpp"

namespace catmaze {

inline constexpr int most_letters = 24;

// Both throw an `Error` that names the cause.

/// A PNG, JPEG, GIF, BMP or SVG file.
Silhouette silhouette_of_picture(const std::string& path);

/// One line, in the game's own fonts. Call it on the main thread.
Silhouette silhouette_of_letters(std::string_view letters);

}  // namespace catmaze
