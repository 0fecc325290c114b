#pragma once

#include <string_view>

#include "engine/core/image.hpp"

namespace engine {

/// The first frame of a GIF, by giflib: SDL2_image 2.6's own decoder corrupts the heap on some
/// damaged files. Throws an `Error` for those.
Image decode_gif(std::string_view bytes);

/// The size of that frame, which need not be the size that the file begins by stating.
Size gif_size(std::string_view bytes);

}  // namespace engine
