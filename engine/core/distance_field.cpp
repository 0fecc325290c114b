#include "engine/core/distance_field.hpp"

#include <algorithm>

namespace engine {

DistanceField::DistanceField(Rect area, double reach)
    : area_(area),
      reach_(reach),
      squares_(area.size().count(), static_cast<float>(reach * reach)) {}

void DistanceField::add_line(Vec2 from, Vec2 to) {
    const Point first{floor_to_int(std::min(from.x, to.x) - reach_),
                      floor_to_int(std::min(from.y, to.y) - reach_)};
    const Point last{floor_to_int(std::max(from.x, to.x) + reach_),
                     floor_to_int(std::max(from.y, to.y) + reach_)};
    const Rect near = area_.overlap({first.x, first.y, last.x - first.x + 1, last.y - first.y + 1});

    const Vec2 along = to - from;
    const double per_length = from == to ? 0 : 1 / dot(along, along);
    for (int y = near.y; y < near.bottom(); ++y) {
        for (int x = near.x; x < near.right(); ++x) {
            const Vec2 spot = centre_of({x, y}) - from;
            const Vec2 gap = spot - along * std::clamp(dot(spot, along) * per_length, 0.0, 1.0);
            float& square = squares_[index_of({x, y})];
            square = std::min(square, static_cast<float>(dot(gap, gap)));
        }
    }
}

}  // namespace engine
