#include "game/files/reading/picture/two_tone.hpp"

namespace catmaze {

TwoTone::TwoTone(const engine::Image& image, const Palette& palette, ShadePair pair)
    : image_(&image), pair_(pair), size_(image.size()), levels_(image.pixels().size()) {
    // JPEG smears tints, so blends of coloured walls stray further from the line between the two.
    const Shade axis = pair.darker - pair.lighter;
    const double tolerance = std::clamp(axis.length() / 12, 14.0, 30.0) + axis.tint() / 2;

    std::vector<std::uint8_t> level_of(Palette::bins);
    double blends = 0;
    for (const Palette::Entry& entry : palette.entries()) {
        const Shade offset = entry.shade - pair.lighter;
        const double along = offset.dot(axis) / axis.dot(axis);
        const double astray_squared = offset.dot(offset) - along * along * axis.dot(axis);
        const bool is_paint = astray_squared > tolerance * tolerance;
        const int level = engine::round_to_int(darkest * std::clamp(along, 0.0, 1.0));
        level_of[entry.bin] = static_cast<std::uint8_t>(is_paint ? paint : level);
        has_paint_ = has_paint_ || is_paint;
        blends += !is_paint && level > 0 && level < darkest ? entry.share : 0;
    }
    crisp_ = blends < 0.002;

    std::ranges::transform(image.pixels(), levels_.begin(),
                           [&](engine::Color pixel) { return level_of[palette.bin_of(pixel)]; });
}

int TwoTone::darkness(engine::Point pixel) const {
    const double range = std::max(pair_.lighter.light - pair_.darker.light, 1.0);
    const double share = (pair_.lighter.light - Shade::of((*image_)[pixel]).light) / range;
    return engine::round_to_int(darkest * std::clamp(share, 0.0, 1.0));
}

}  // namespace catmaze
