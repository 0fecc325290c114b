#pragma once

#include <algorithm>

namespace engine {

/// How far `time` is through the span that begins at `start`: 0 before it, 1 after it.
constexpr double progress(double time, double start, double length) {
    return std::clamp((time - start) / length, 0.0, 1.0);
}

/// Starts fast and settles.
constexpr double ease_out(double fraction) {
    const double left = 1 - fraction;
    return 1 - left * left * left;
}

/// Goes a little past the end and comes back, for things that pop into place.
constexpr double overshoot(double fraction) {
    constexpr double strength = 2.0;
    const double left = fraction - 1;
    return 1 + left * left * ((strength + 1) * left + strength);
}

/// Rises from 0 to 1 and falls back.
constexpr double there_and_back(double fraction) {
    return 4 * fraction * (1 - fraction);
}

}  // namespace engine
