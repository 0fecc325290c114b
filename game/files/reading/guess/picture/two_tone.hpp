#pragma once

#include <cstdint>
#include <vector>

#include "engine/core/image.hpp"
#include "game/files/reading/guess/weights.hpp"

namespace catmaze {

/// A colour as brightness and two kinds of tint.
struct Shade {
    double light = 0;
    double blue = 0;
    double red = 0;

    static Shade of(engine::Color color);

    friend Shade operator-(Shade a, Shade b) {
        return {a.light - b.light, a.blue - b.blue, a.red - b.red};
    }
    double dot(Shade other) const {
        return light * other.light + blue * other.blue + red * other.red;
    }
    double length() const { return std::sqrt(dot(*this)); }
    double tint() const { return std::sqrt(blue * blue + red * red); }
};

/// Two colours, one of which may be a maze's wall and the other its floor.
struct ShadePair {
    Shade lighter;
    Shade darker;

    double contrast() const { return (lighter - darker).length(); }
};

/// How often each colour occurs in a picture. Close colours share a bin.
class Palette {
public:
    static constexpr std::size_t bins = 1U << 15U;

    explicit Palette(const engine::Image& image);

    std::size_t bin_of(engine::Color pixel) const {
        if (pixel.alpha != 255) {
            pixel = engine::mix(ground_, {pixel.red, pixel.green, pixel.blue}, pixel.alpha / 255.0);
        }
        return (pixel.red >> 3U) * 1024U + (pixel.green >> 3U) * 32U + (pixel.blue >> 3U);
    }

    struct Entry {
        std::size_t bin;
        Shade shade;
        double share;  ///< Of all the pixels.
    };
    const std::vector<Entry>& entries() const { return entries_; }

    /// The likeliest first. Empty if the picture is all of one colour.
    std::vector<ShadePair> likely_pairs() const;

private:
    engine::Color ground_;  ///< What shows through where the picture is transparent.
    std::vector<Entry> entries_;
};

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
    /// Whether a pixel of paint may be only the darker tone, tinted by paint that is beside it.
    bool is_tinted_dark(engine::Point pixel) const;

    static constexpr Tone tone_of(int level) {
        return 2 * level > darkest ? Tone::Dark : Tone::Light;
    }
    /// How much of one tone a level has.
    static constexpr int ink_of(Tone tone, int level) {
        return tone == Tone::Dark ? level : darkest - level;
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
