#include "game/files/reading/picture/two_tone.hpp"

#include <array>
#include <optional>

namespace catmaze {
namespace {

/// How far a colour is along the way from the lighter to the darker. Empty if it is paint.
std::optional<double> blend_of(Shade offset, Shade axis) {
    const double along = offset.dot(axis) / axis.dot(axis);
    const double astray_squared = offset.dot(offset) - along * along * axis.dot(axis);
    const double tolerance = std::clamp(axis.length() / 12, 14.0, 30.0) + axis.tint() / 2;
    return astray_squared > tolerance * tolerance ? std::nullopt : std::optional{along};
}

/// JPEG smears tints and keeps brightness. So a pixel may have any mixture of the two tints, and a
/// thin wall is paler than its real colour.
std::optional<double> smeared_blend_of(Shade offset, Shade axis, Shade smear) {
    const double furthest = 110 + 2 * axis.tint();
    const Shade tint{0, offset.blue, offset.red};
    const Shade way{0, smear.blue / smear.tint(), smear.red / smear.tint()};
    const double along = std::clamp(tint.dot(way), -furthest, furthest);
    const Shade astray = tint - Shade{0, along * way.blue, along * way.red};
    return astray.length() > 30 + std::abs(along) / 5 ? std::nullopt
                                                      : std::optional{offset.light / axis.light};
}

}  // namespace

TwoTone::TwoTone(const engine::Image& image, const Palette& palette, ShadePair pair)
    : image_(&image), pair_(pair), size_(image.size()), levels_(image.pixels().size()) {
    const Shade axis = pair.darker - pair.lighter;
    const bool is_noisy = palette.entries().size() > 100;
    // In a fine pattern the two tints run together, and only their mixture shows which way they
    // lie.
    const Shade smear =
        std::ranges::max(std::array{axis, pair.lighter, pair.darker}, {}, &Shade::tint);
    const bool may_be_smeared = is_noisy && smear.tint() > 10 && -axis.light > axis.tint();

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
    crisp_ = blends < 0.002;
    clear_ = halfway < 0.005;

    std::ranges::transform(image.pixels(), levels_.begin(),
                           [&](engine::Color pixel) { return level_of[palette.bin_of(pixel)]; });
}

int TwoTone::darkness(engine::Point pixel) const {
    const double range = std::max(pair_.lighter.light - pair_.darker.light, 1.0);
    const double share = (pair_.lighter.light - Shade::of((*image_)[pixel]).light) / range;
    return engine::round_to_int(darkest * std::clamp(share, 0.0, 1.0));
}

}  // namespace catmaze
