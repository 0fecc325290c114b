#include "engine/core/distance_field.hpp"

#include <algorithm>

#include "engine/core/direction.hpp"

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
    const Rect near = area_.overlap(Rect::between(first, last));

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

Image with_rim(const Image& picture, int thickness, Color rim) {
    const Rect inside{0, 0, picture.size().width, picture.size().height};
    const Rect whole = inside.grown(thickness);
    const auto color_at = [&](Point pixel) {
        return inside.contains(pixel) ? picture[pixel] : rim.faded(0);
    };
    const auto is_solid = [&](Point pixel) { return color_at(pixel).alpha > 127; };

    DistanceField edges(whole, thickness + 2);
    for (const Point pixel : points_in(inside)) {
        const auto is_solid_beside = [&](Direction side) { return is_solid(pixel + side); };
        if (is_solid(pixel) && !std::ranges::all_of(all_directions, is_solid_beside)) {
            edges.add_line(centre_of(pixel), centre_of(pixel));
        }
    }

    Image result(whole.size(), rim);
    for (const Point pixel : points_in(whole)) {
        const Color own = color_at(pixel);
        const double cover = std::clamp(thickness + 0.9 - edges.at(pixel), 0.0, 1.0);
        const Color blend = mix(rim, {own.red, own.green, own.blue}, own.alpha / 255.0);
        result[pixel - whole.corner()] = blend.faded(is_solid(pixel) ? 1 : cover);
    }
    return result;
}

}  // namespace engine
