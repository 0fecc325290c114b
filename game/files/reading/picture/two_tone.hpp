#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/image.hpp"

namespace catmaze {

/// A picture in which each pixel is either dark or light.
class TwoTone {
public:
    /// Finds the channel and the threshold that part the pixels best. Throws an `Error` if the
    /// picture is all of one colour.
    explicit TwoTone(const engine::Image& image);

    engine::Size size() const { return size_; }
    bool is_dark(engine::Point pixel) const {
        return levels_[static_cast<std::size_t>(pixel.y) * size_.width + pixel.x] <= threshold_;
    }

    /// Whether there were only two levels to begin with, and so no noise or soft edges.
    bool crisp() const { return crisp_; }

private:
    engine::Size size_;
    std::vector<std::uint8_t> levels_;
    int threshold_ = 0;
    bool crisp_ = false;
};

}  // namespace catmaze
