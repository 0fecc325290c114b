#pragma once

#include <string>

#include "engine/core/image.hpp"

namespace engine {

/// Draws a square SVG document at `side` by `side` pixels.
Image rasterise(const std::string& svg, int side);

bool is_svg(std::string_view bytes);

/// Draws an SVG file finely enough for its detail, and at most `most_a_side` pixels wide and high.
/// Throws an `Error` if it is damaged.
Image draw_svg(std::string_view bytes, int most_a_side);

/// Whether the bytes begin as a PNG, BMP, GIF or JPEG file does.
bool is_picture(std::string_view bytes);

/// Returns the size that a picture states. Throws an `Error` if a side is past `most_a_side`, or if
/// the file's end is missing: decoders allocate for the first, and make up pixels for the second.
Size check_picture_header(std::string_view bytes, int most_a_side);

/// A camera stores its pixels as the sensor lay, and notes in the JPEG file how to turn them.
Image turned_upright(Image stored, std::string_view jpeg);

/// Reads a PNG, BMP, GIF or JPEG file, the right way up. Throws an `Error` if it is damaged.
Image decode_picture(std::string_view bytes);

/// The bytes of a PNG file.
std::string encode_png(const Image& image);

}  // namespace engine
