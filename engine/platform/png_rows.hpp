#pragma once

#include <cstdint>
#include <functional>
#include <span>
#include <string_view>

#include "engine/core/image.hpp"

namespace engine {

// A PNG a row at a time, for pictures that are too large to hold whole.

/// Gives `take` each row from the top, for as long as it returns true. Returns whether it took them
/// all, which it cannot if the bytes are not a sound PNG, or are an interlaced one.
bool read_png_rows(std::string_view bytes,
                   const std::function<bool(int y, std::span<const Color> row)>& take);

/// `fill` gives each pixel of a row as an index of the palette, which has at most 16 colours.
void write_png_rows(Size size, std::span<const Color> palette,
                    const std::function<void(int y, std::span<std::uint8_t> row)>& fill,
                    const std::function<void(std::string_view)>& sink);

}  // namespace engine
