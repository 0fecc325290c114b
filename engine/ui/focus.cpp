#include "engine/ui/focus.hpp"

#include <limits>
#include <utility>

namespace engine {
namespace {

/// The space between two spans of a line: 0 when they touch, less when they overlap.
int gap_between(int start_a, int end_a, int start_b, int end_b) {
    return std::max(start_a, start_b) - std::min(end_a, end_b);
}

}  // namespace

const Hotspot& neighbour(std::span<const Hotspot> widgets, const Hotspot& from, Direction toward) {
    constexpr int wrap_round = 1'000'000;
    const Hotspot* best = &from;
    std::pair best_distance{std::numeric_limits<int>::max(), 0};

    for (const Hotspot& other : widgets) {
        const Rect a = from.area;
        const Rect b = other.area;
        const bool same_row = gap_between(a.y, a.bottom(), b.y, b.bottom()) < 0;
        if (&other == &from || same_row != is_horizontal(toward)) {
            continue;
        }
        const Point apart = b.centre() - a.centre();
        int ahead = apart.x * offset(toward).x + apart.y * offset(toward).y;
        if (ahead <= 0 && is_horizontal(toward)) {
            continue;
        }
        ahead += ahead <= 0 ? wrap_round : 0;

        const int aside = same_row ? 0 : std::max(0, gap_between(a.x, a.right(), b.x, b.right()));
        const std::pair distance{ahead + aside / 4, std::abs(apart.x)};
        if (distance < best_distance) {
            best = &other;
            best_distance = distance;
        }
    }
    return *best;
}

}  // namespace engine
