#include "game/files/reading/picture/two_tone.hpp"

#include <array>

#include "engine/core/text/message.hpp"

namespace catmaze {
namespace {

using engine::Color;
using Histogram = std::array<double, 256>;

/// Ways to see a pixel as one level. The brightest channel makes a coloured route on a white
/// ground vanish; a single channel tells apart colours that are equally bright; and light lines on
/// a transparent ground show only over black.
constexpr std::size_t channel_count = 6;

std::array<int, channel_count> channels_of(Color pixel) {
    const auto over_white = [pixel](int value) {
        return (value * pixel.alpha + 255 * (255 - pixel.alpha)) / 255;
    };
    const int red = over_white(pixel.red);
    const int green = over_white(pixel.green);
    const int blue = over_white(pixel.blue);
    const int over_black = (3 * pixel.red + 6 * pixel.green + pixel.blue) * pixel.alpha / 2550;
    return {(3 * red + 6 * green + blue) / 10,
            std::max({red, green, blue}),
            red,
            green,
            blue,
            over_black};
}

struct Split {
    int threshold = 0;
    double contrast = 0;    ///< Between the means of the two sides.
    double separation = 0;  ///< The share of all the variance that the split explains.
};

/// Otsu's method: the threshold that leaves the two sides' means furthest apart, for their sizes.
Split best_split(const Histogram& counts) {
    double total = 0;
    double sum = 0;
    double squares = 0;
    for (int level = 0; level < 256; ++level) {
        total += counts[level];
        sum += counts[level] * level;
        squares += counts[level] * level * level;
    }

    Split best;
    double dark = 0;
    double dark_sum = 0;
    for (int level = 0; level < 255; ++level) {
        dark += counts[level];
        dark_sum += counts[level] * level;
        if (dark == 0 || dark == total) {
            continue;
        }
        const double dark_mean = dark_sum / dark;
        const double contrast = (sum - dark_sum) / (total - dark) - dark_mean;
        const double separation =
            dark * (total - dark) * contrast * contrast / (total * squares - sum * sum);
        if (separation > best.separation) {
            // Halfway between the means, a soft edge is cut where the sharp one was.
            best = {static_cast<int>(dark_mean + contrast / 2), contrast, separation};
        }
    }
    return best;
}

}  // namespace

TwoTone::TwoTone(const engine::Image& image) : size_(image.size()) {
    std::array<Histogram, channel_count> histograms{};
    for (const Color pixel : image.pixels()) {
        const auto levels = channels_of(pixel);
        for (std::size_t channel = 0; channel < channel_count; ++channel) {
            histograms[channel][levels[channel]] += 1;
        }
    }

    std::array<Split, channel_count> splits;
    std::ranges::transform(histograms, splits.begin(), best_split);
    const double strongest = std::ranges::max(splits, {}, &Split::contrast).contrast;
    constexpr double faintest = 12;
    if (strongest < faintest) {
        throw engine::Error("error.picture_blank");
    }
    const auto quality = [strongest](const Split& split) {
        return split.contrast >= strongest / 2 ? split.separation : 0;
    };
    std::size_t chosen = 0;
    for (std::size_t channel = 1; channel < channel_count; ++channel) {
        constexpr double clearly = 0.002;
        chosen = quality(splits[channel]) > quality(splits[chosen]) + clearly ? channel : chosen;
    }

    threshold_ = splits[chosen].threshold;
    crisp_ = std::ranges::count(histograms[chosen], 0.0) == 254;
    levels_.reserve(image.pixels().size());
    for (const Color pixel : image.pixels()) {
        levels_.push_back(static_cast<std::uint8_t>(channels_of(pixel)[chosen]));
    }
}

}  // namespace catmaze
