#include "game/files/reading/picture/palette.hpp"

namespace catmaze {
namespace {

using engine::Color;

/// Light lines on a transparent ground show only over black.
Color ground_for(const engine::Image& image) {
    std::int64_t light_lead = 0;
    for (const Color pixel : image.pixels()) {
        if (pixel.alpha > 127) {
            light_lead += pixel.red + pixel.green + pixel.blue > 600 ? 1 : -8;
        }
    }
    return Color::hex(light_lead > 0 ? 0x000000 : 0xffffff);
}

Color color_of(std::size_t bin) {
    const auto channel = [bin](unsigned shift) {
        return static_cast<std::uint8_t>((bin >> shift & 31U) * 255 / 31);
    };
    return {channel(10), channel(5), channel(0)};
}

}  // namespace

Shade Shade::of(Color color) {
    const double luma = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
    return {1.7 * luma, 0.564 * (color.blue - luma), 0.713 * (color.red - luma)};
}

Palette::Palette(const engine::Image& image)
    : ground_(image.opaque() ? Color{} : ground_for(image)) {
    std::vector<int> counts(bins);
    for (const Color pixel : image.pixels()) {
        ++counts[bin_of(pixel)];
    }
    for (std::size_t bin = 0; bin < bins; ++bin) {
        if (counts[bin] > 0) {
            entries_.push_back({bin, Shade::of(color_of(bin)),
                                counts[bin] / static_cast<double>(image.size().area())});
        }
    }
}

std::vector<ShadePair> Palette::likely_pairs() const {
    constexpr std::size_t most_colors = 4;
    constexpr double faintest = 20;
    constexpr double least_share = 0.004;

    // After the commonest colour comes whichever covers most and is least like those taken.
    std::vector<Shade> main{std::ranges::max(entries_, {}, &Entry::share).shade};
    const auto weight = [&main](const Entry& entry) {
        const auto distance = [&entry](Shade taken) { return (entry.shade - taken).length(); };
        const double nearest = distance(std::ranges::min(main, {}, distance));
        if (nearest < faintest || (main.size() > 1 && entry.share < least_share)) {
            return 0.0;
        }
        // Walls are more often black or grey than routes and marks are.
        return entry.share * nearest * nearest * (entry.shade.tint() < faintest ? 4 : 1);
    };

    std::vector<ShadePair> pairs;
    while (main.size() < most_colors) {
        const Entry& next = *std::ranges::max_element(entries_, {}, weight);
        if (weight(next) == 0) {
            break;
        }
        for (const Shade taken : main) {
            pairs.push_back(taken.light > next.shade.light ? ShadePair{taken, next.shade}
                                                           : ShadePair{next.shade, taken});
        }
        main.push_back(next.shade);
    }
    return pairs;
}

}  // namespace catmaze
