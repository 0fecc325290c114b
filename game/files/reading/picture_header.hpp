#pragma once

#include <string_view>

#include "engine/core/geometry.hpp"

namespace catmaze {

/// Whether the bytes begin as a PNG, BMP, GIF or JPEG file does.
bool is_picture(std::string_view bytes);

/// Returns the size that the picture states.
/// Throws an `Error` if the picture says that it is past the limit, or if its end is missing.
/// Decoders would allocate for the first, and some would make up pixels for the second.
engine::Size check_picture_header(std::string_view bytes);

}  // namespace catmaze
