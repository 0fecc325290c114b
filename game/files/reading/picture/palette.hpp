#pragma once

#include <vector>

#include "engine/core/image.hpp"

namespace catmaze {

/// A colour as brightness and two kinds of tint. Brightness counts most, since JPEG blurs the rest.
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

}  // namespace catmaze
