#pragma once

#include <vector>

#include "engine/core/geometry.hpp"
#include "engine/core/image.hpp"

namespace engine {

/// For each pixel of an area, how far it is to the nearest of some lines. All within a given
/// distance is then one smooth stroke, with round ends and joins, however the lines meet.
class DistanceField {
public:
    /// Distances beyond `reach` are not told apart.
    DistanceField(Rect area, double reach);

    void add_line(Vec2 from, Vec2 to);

    float at(Point pixel) const { return std::sqrt(squares_[index_of(pixel)]); }

private:
    std::size_t index_of(Point pixel) const {
        return static_cast<std::size_t>(pixel.y - area_.y) * area_.width + (pixel.x - area_.x);
    }

    Rect area_;
    double reach_;
    std::vector<float> squares_;
};

/// A picture that is `thickness` pixels larger on every side, with a rim round all that it shows.
Image with_rim(const Image& picture, int thickness, Color rim);

}  // namespace engine
