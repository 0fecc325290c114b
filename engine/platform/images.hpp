#pragma once

#include <string>

#include "engine/core/image.hpp"

namespace engine {

/// Draws a square SVG document at `side` by `side` pixels.
Image rasterise(const std::string& svg, int side);

/// Whether the bytes begin as a PNG, BMP, GIF or JPEG file does.
bool is_picture(std::string_view bytes);

/// Returns the size that a picture states. Throws an `Error` if a side is past `most_a_side`, or if
/// the file's end is missing: decoders allocate for the first, and make up pixels for the second.
Size check_picture_header(std::string_view bytes, int most_a_side);

/// Reads a PNG, BMP, GIF or JPEG file. Throws an `Error` if it is damaged.
Image decode_picture(std::string_view bytes);

/// The bytes of a PNG file.
std::string encode_png(const Image& image);

}  // namespace engine
