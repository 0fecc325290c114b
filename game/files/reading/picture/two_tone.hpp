#pragma once

#include <cstdint>
#include <vector>

#include "game/files/reading/picture/palette.hpp"

namespace catmaze {

enum class Tone { Dark, Light };

/// A picture seen as two colours and the blends between them. Any other colour is paint, such as a
/// mark or a drawn route.
class TwoTone {
public:
    /// The level of the darker colour. That of the lighter is 0.
    static constexpr int darkest = 254;
    static constexpr int paint = 255;

    /// `image` must outlive this.
    TwoTone(const engine::Image& image, const Palette& palette, ShadePair pair);

    const engine::Image& image() const { return *image_; }
    engine::Rect whole() const { return {0, 0, size_.width, size_.height}; }

    int level(engine::Point pixel) const {
        return levels_[static_cast<std::size_t>(pixel.y) * size_.width + pixel.x];
    }

    /// A level that goes by brightness alone, and so is known for paint too.
    int darkness(engine::Point pixel) const;

    static constexpr Tone tone_of(int level) {
        return 2 * level > darkest ? Tone::Dark : Tone::Light;
    }
    bool is(Tone tone, engine::Point pixel) const {
        return level(pixel) != paint && tone_of(level(pixel)) == tone;
    }

    /// Whether there are next to no blends, and so no noise or soft edges.
    bool crisp() const { return crisp_; }

    /// Whether each pixel is plainly of one tone, though it may have noise.
    bool clear() const { return clear_; }
    bool has_paint() const { return has_paint_; }

private:
    const engine::Image* image_;
    ShadePair pair_;
    engine::Size size_;
    std::vector<std::uint8_t> levels_;
    bool crisp_ = false;
    bool clear_ = false;
    bool has_paint_ = false;
};

}  // namespace catmaze
