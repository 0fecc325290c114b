#pragma once

#include <cstdint>

#include "engine/core/geometry.hpp"

namespace engine {

/// Four bytes in this order, so that an array of colours is an RGBA image.
struct Color {
    std::uint8_t red = 0;
    std::uint8_t green = 0;
    std::uint8_t blue = 0;
    std::uint8_t alpha = 255;

    friend constexpr bool operator==(Color, Color) = default;

    static constexpr Color hex(std::uint32_t rgb) {
        return {static_cast<std::uint8_t>(rgb >> 16U), static_cast<std::uint8_t>(rgb >> 8U),
                static_cast<std::uint8_t>(rgb)};
    }

    Color faded(double opacity) const {
        return {red, green, blue, static_cast<std::uint8_t>(round_to_int(alpha * opacity))};
    }
};

inline Color mix(Color from, Color to, double fraction) {
    const auto channel = [fraction](int a, int b) {
        return static_cast<std::uint8_t>(round_to_int(a + (b - a) * fraction));
    };
    return {channel(from.red, to.red), channel(from.green, to.green), channel(from.blue, to.blue),
            channel(from.alpha, to.alpha)};
}

}  // namespace engine
