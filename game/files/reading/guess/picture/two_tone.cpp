#include "game/files/reading/guess/picture/two_tone.hpp"

#include <array>
#include <optional>

namespace catmaze {
namespace {

using engine::Color;

/// Light lines on a transparent ground show only over black.
Color ground_for(const engine::Image& image) {
    std::int64_t light_lead = 0;
    for (const Color pixel : image.pixels()) {
        if (pixel.alpha > 127) {
            light_lead += pixel.red + pixel.green + pixel.blue > weights::light_ink
                              ? 1
                              : -weights::light_ink_lead;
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

/// How far a colour is along the way from the lighter to the darker. Empty if it is paint.
std::optional<double> blend_of(Shade offset, Shade axis) {
    const double along = offset.dot(axis) / axis.dot(axis);
    const double astray_squared = offset.dot(offset) - along * along * axis.dot(axis);
    const double tolerance = std::clamp(axis.length() / weights::blend_parts, weights::least_stray,
                                        weights::most_stray) +
                             axis.tint() / 2;
    return astray_squared > tolerance * tolerance ? std::nullopt : std::optional{along};
}

/// JPEG smears tints and keeps brightness. So a pixel may have any mixture of the two tints, and a
/// thin wall is paler than its real colour.
std::optional<double> smeared_blend_of(Shade offset, Shade axis, Shade smear) {
    const double furthest = weights::smear_reach + 2 * axis.tint();
    const Shade tint{0, offset.blue, offset.red};
    const Shade way{0, smear.blue / smear.tint(), smear.red / smear.tint()};
    const double along = std::clamp(tint.dot(way), -furthest, furthest);
    const Shade astray = tint - Shade{0, along * way.blue, along * way.red};
    return astray.length() > weights::most_stray + std::abs(along) / weights::smear_parts
               ? std::nullopt
               : std::optional{offset.light / axis.light};
}

}  // namespace

Shade Shade::of(Color color) {
    const double luma = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue;
    return {weights::brightness * luma, 0.564 * (color.blue - luma), 0.713 * (color.red - luma)};
}

Palette::Palette(const engine::Image& image)
    : ground_(image.opaque() ? Color{} : ground_for(image)) {
    std::vector<int> counts(bins);
    for (const Color pixel : image.pixels()) {
        ++counts[bin_of(pixel)];
    }
    for (std::size_t bin = 0; bin < bins; ++bin) {
        if (counts[bin] > 0) {
            entries_.push_back(
                {bin, Shade::of(color_of(bin)), share_of(counts[bin], image.size().area())});
        }
    }
}

std::vector<ShadePair> Palette::likely_pairs() const {
    constexpr std::size_t most_colors = 4;

    // After the commonest colour comes whichever covers most and is least like those taken.
    std::vector<Shade> main{std::ranges::max(entries_, {}, &Entry::share).shade};
    const auto weight = [&main](const Entry& entry) {
        const auto distance = [&entry](Shade taken) { return (entry.shade - taken).length(); };
        const double nearest = distance(std::ranges::min(main, {}, distance));
        if (nearest < weights::faintest ||
            (main.size() > 1 && entry.share < weights::rarest_color)) {
            return 0.0;
        }
        return entry.share * nearest * nearest *
               (entry.shade.tint() < weights::faintest ? weights::grey_walls : 1);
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

TwoTone::TwoTone(const engine::Image& image, const Palette& palette, ShadePair pair)
    : image_(&image), pair_(pair), size_(image.size()), levels_(image.pixels().size()) {
    const Shade axis = pair.darker - pair.lighter;
    const bool is_noisy = palette.entries().size() > weights::noisy_colors;
    // In a fine pattern the two tints run together, and only their mixture shows which way they
    // lie.
    const Shade smear =
        std::ranges::max(std::array{axis, pair.lighter, pair.darker}, {}, &Shade::tint);
    const bool may_be_smeared =
        is_noisy && smear.tint() > weights::smeared_tint && -axis.light > axis.tint();

    std::vector<std::uint8_t> level_of(Palette::bins);
    double blends = 0;
    double halfway = 0;
    for (const Palette::Entry& entry : palette.entries()) {
        const Shade offset = entry.shade - pair.lighter;
        const std::optional<double> blend =
            may_be_smeared ? smeared_blend_of(offset, axis, smear) : blend_of(offset, axis);
        const int level =
            blend ? engine::round_to_int(darkest * std::clamp(*blend, 0.0, 1.0)) : paint;
        level_of[entry.bin] = static_cast<std::uint8_t>(level);
        has_paint_ = has_paint_ || !blend;
        blends += level > 0 && level < darkest ? entry.share : 0;
        halfway += blend && std::abs(*blend - 0.5) < 0.25 ? entry.share : 0;
    }
    crisp_ = blends < weights::crisp_blends;
    clear_ = halfway < weights::clear_halfway;

    std::ranges::transform(image.pixels(), levels_.begin(),
                           [&](engine::Color pixel) { return level_of[palette.bin_of(pixel)]; });
}

bool TwoTone::is_tinted_dark(engine::Point pixel) const {
    return !crisp_ && (Shade::of((*image_)[pixel]) - pair_.darker).length() < weights::same_paint;
}

int TwoTone::darkness(engine::Point pixel) const {
    const double range = std::max(pair_.lighter.light - pair_.darker.light, 1.0);
    const double share = (pair_.lighter.light - Shade::of((*image_)[pixel]).light) / range;
    return engine::round_to_int(darkest * std::clamp(share, 0.0, 1.0));
}

}  // namespace catmaze
