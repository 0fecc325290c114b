#pragma once

#include <vector>

#include "game/maze/tiles/grid.hpp"

namespace catmaze {

/// Which places of a rectangle are inside a figure: the cells of a maze, or the pixels of a
/// picture.
class Mask {
public:
    explicit Mask(Size size) : size_(size), inside_(size.count()) {}

    Size size() const { return size_; }
    bool has(Point place) const { return size_.contains(place) && inside_[index_of(place)] != 0; }
    void set(Point place, bool inside = true) { inside_[index_of(place)] = inside ? 1 : 0; }
    std::int64_t count() const;

    /// Visits each place that is inside, in reading order.
    void each(auto visit) const {
        for (const Point place : points_in(size_)) {
            if (has(place)) {
                visit(place);
            }
        }
    }

    /// Without the empty rows and columns round the figure, which must not be blank.
    Mask cropped() const;

    int index_of(Point place) const { return place.y * size_.width + place.x; }

private:
    Size size_;
    std::vector<std::uint8_t> inside_;
};

/// Adds the shortest walkways that make one part of all the separate parts.
void join_parts(Mask& mask);

}  // namespace catmaze
