#pragma once

#include <string>

#include "engine/core/image.hpp"

namespace engine {

/// Draws a square SVG document at `side` by `side` pixels.
Image rasterise(const std::string& svg, int side);

/// Reads a PNG, BMP, GIF or JPEG file. Throws an `Error` if it is damaged.
Image decode_picture(std::string_view bytes);

/// The bytes of a PNG file.
std::string encode_png(const Image& image);

}  // namespace engine
