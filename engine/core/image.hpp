#pragma once

#include <algorithm>
#include <span>
#include <vector>

#include "engine/core/color.hpp"
#include "engine/core/geometry.hpp"

namespace engine {

/// Pixels in memory, row by row.
class Image {
public:
    Image(Size size, Color color) : size_(size), pixels_(size.count(), color) {}

    Size size() const { return size_; }
    Color& operator[](Point pixel) { return pixels_[index_of(pixel)]; }
    Color operator[](Point pixel) const { return pixels_[index_of(pixel)]; }
    std::span<Color> pixels() { return pixels_; }
    std::span<const Color> pixels() const { return pixels_; }

    bool opaque() const {
        return std::ranges::all_of(pixels_, [](Color pixel) { return pixel.alpha == 255; });
    }

    friend bool operator==(const Image&, const Image&) = default;

private:
    std::size_t index_of(Point pixel) const {
        return static_cast<std::size_t>(pixel.y) * size_.width + pixel.x;
    }

    Size size_;
    std::vector<Color> pixels_;
};

}  // namespace engine
