#include "game/files/reading/guess/picture/edge_profile.hpp"

#include <complex>
#include <numbers>
#include <numeric>

namespace catmaze {
namespace {

using engine::Point;

/// Sines differ in their last bit from system to system, and that must not settle a tie.
double steadied(double value) {
    constexpr double steps = 1 << 30;
    return std::round(value * steps) / steps;
}

constexpr double full_turn = 2 * std::numbers::pi;

/// The tone that begins at `pixel`, if the one before it has the other.
std::optional<Tone> change_at(const TwoTone& picture, Point pixel, Point step) {
    if (!picture.whole().contains(pixel) || !picture.whole().contains(pixel - step)) {
        return std::nullopt;
    }
    const int before = picture.level(pixel - step);
    const int after = picture.level(pixel);
    const bool changes = TwoTone::tone_of(before) != TwoTone::tone_of(after) &&
                         std::max(before, after) != TwoTone::paint;
    return changes ? std::optional{TwoTone::tone_of(after)} : std::nullopt;
}

}  // namespace

EdgeProfile::EdgeProfile(const TwoTone& picture, engine::Rect area, Axis axis) {
    constexpr int most_rows = 200;
    const bool across = axis == Axis::Across;
    const Point step = across ? Point{1, 0} : Point{0, 1};
    const int lines = (across ? area.width : area.height) + 1;
    const int rows = across ? area.height : area.width;
    first_ = across ? area.x : area.y;
    // An odd stride meets both the walls and the cells of a maze that has a pixel for each.
    stride_ = rows / most_rows / 2 * 2 + 1;
    to_dark_.resize(lines);
    to_light_.resize(lines);

    for (int row = 0; row < rows; row += stride_) {
        for (int line = 0; line < lines; ++line) {
            count(picture, area.corner() + (across ? Point{line, row} : Point{row, line}), step,
                  line);
        }
    }
    for (int line = 0; line < lines; ++line) {
        if (to_dark_[line] + to_light_[line] > 0) {
            busy_.push_back(line);
        }
    }
}

void EdgeProfile::count(const TwoTone& picture, Point pixel, Point step, int line) {
    if (const std::optional<Tone> tone = change_at(picture, pixel, step)) {
        ++(tone == Tone::Dark ? to_dark_ : to_light_)[line];
        total_ += 1;
        straight_ += change_at(picture, pixel + Point{step.y, step.x}, step) == tone ? 1 : 0;
    } else if (picture.has_paint() && line > 0 && line < length()) {
        const bool is_paint = picture.level(pixel) == TwoTone::paint;
        painted_ += is_paint != (picture.level(pixel - step) == TwoTone::paint) ? 1 : 0;
    }
}

int EdgeProfile::lines() const {
    int count = 0;
    for (const std::vector<int>* changes : {&to_dark_, &to_light_}) {
        const int least = std::ranges::max(*changes) / weights::stray_edge_parts;
        for (const int line : busy_) {
            count +=
                (*changes)[line] > least && (line == 0 || (*changes)[line - 1] <= least) ? 1 : 0;
        }
    }
    return count;
}

int EdgeProfile::pitch() const {
    int divisor = 0;
    for (const int line : busy_) {
        divisor = std::gcd(divisor, line - busy_.front());
    }
    return divisor;
}

int EdgeProfile::snapped(double position, std::optional<Tone> tone) const {
    const auto count_at = [&](int line) {
        if (line < first_ || line > end()) {
            return 0;
        }
        return (tone != Tone::Light ? to_dark_[line - first_] : 0) +
               (tone != Tone::Dark ? to_light_[line - first_] : 0);
    };
    const int nearest = engine::round_to_int(position);
    const int other = position < nearest ? nearest - 1 : nearest + 1;
    const bool is_close = std::abs(other - position) < weights::snap;
    return is_close && count_at(other) > count_at(nearest) ? other : nearest;
}

// Each change is an arrow that turns once in a period. Arrows in step add up, and others cancel.
Stripes EdgeProfile::stripes_at(double period, bool alternating) const {
    const std::complex<double> turn = std::polar(1.0, full_turn / period);
    std::complex<double> arrow;
    std::complex<double> dark;
    std::complex<double> light;
    int last = -2;
    for (const int line : busy_) {
        arrow = line == last + 1 ? arrow * turn : std::polar(1.0, full_turn * line / period);
        dark += arrow * static_cast<double>(to_dark_[line]);
        light += arrow * static_cast<double>(to_light_[line]);
        last = line;
    }

    const auto position_of = [period](std::complex<double> sum) {
        return steadied(std::arg(sum) / full_turn * period);
    };
    if (total_ == 0) {
        return {period, static_cast<double>(first_), 0, alternating ? 0.0 : 1.0};
    }
    if (!alternating) {
        return {period, first_ + position_of(dark + light), 0,
                steadied(std::abs(dark + light) / total_)};
    }
    const double width = std::fmod(position_of(light) - position_of(dark) + period, period);
    return {period, first_ + position_of(dark), width,
            steadied((std::abs(dark) + std::abs(light)) / total_)};
}

Stripes EdgeProfile::tuned(double frequency, double step, bool alternating) const {
    Stripes best = stripes_at(1 / frequency, alternating);
    constexpr int halvings = 10;
    for (int round = 0; round < halvings; ++round) {
        step /= 2;
        const double middle = 1 / best.period;
        for (const double near : {middle - step, std::min(middle + step, 0.5)}) {
            const Stripes other = stripes_at(1 / near, alternating);
            best = other.strength > best.strength + 1e-12 ? other : best;
        }
    }
    return best;
}

std::vector<Stripes> EdgeProfile::find_stripes(bool alternating) const {
    // Some lines of a grid may show no change, but not most of them.
    const double step = 0.25 / length();
    const double fastest = std::min(0.5, (2.0 * lines() + 4) / length());
    std::vector<double> strengths;
    for (int number = 0; (number + 2) * step <= fastest + step / 2; ++number) {
        strengths.push_back(stripes_at(1 / ((number + 2) * step), alternating).strength);
    }
    strengths.push_back(0);

    constexpr std::size_t most = 5;
    const double least =
        std::max(weights::weakest_stripes, weights::weakest_rival * std::ranges::max(strengths));
    std::vector<Stripes> found;
    for (std::size_t at = 1; at + 1 < strengths.size() && found.size() < most; ++at) {
        const bool is_peak =
            strengths[at] > strengths[at - 1] && strengths[at] >= strengths[at + 1];
        if (is_peak && strengths[at] > weights::untuned * least) {
            const Stripes stripes = tuned(static_cast<double>(at + 2) * step, step, alternating);
            if (stripes.strength >= least) {
                found.push_back(stripes);
            }
        }
    }
    return found;
}

}  // namespace catmaze
