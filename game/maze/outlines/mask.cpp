#include "game/maze/outlines/mask.hpp"

#include <algorithm>
#include <optional>
#include <queue>

#include "game/maze/basics/disjoint_sets.hpp"

namespace catmaze {
namespace {

/// By the mask's index: the nearest place of the figure.
std::vector<std::optional<Point>> nearest_shores(const Mask& mask) {
    std::vector<std::optional<Point>> shores(mask.size().count());
    std::queue<Point> queue;
    mask.each([&](Point place) {
        shores[mask.index_of(place)] = place;
        queue.push(place);
    });
    for (; !queue.empty(); queue.pop()) {
        for (const Direction move : all_directions) {
            const Point next = queue.front() + move;
            if (mask.size().contains(next) && !shores[mask.index_of(next)]) {
                shores[mask.index_of(next)] = shores[mask.index_of(queue.front())];
                queue.push(next);
            }
        }
    }
    return shores;
}

struct Walkway {
    Point from;
    Point to;
    int moves;
};

/// Wherever two neighbours are nearest to different parts, a walkway could join those.
std::vector<Walkway> possible_walkways(const Mask& mask, DisjointSets& parts) {
    const std::vector<std::optional<Point>> shores = nearest_shores(mask);
    std::vector<Walkway> walkways;
    for (const Point place : points_in(mask.size())) {
        for (const Direction side : {Direction::Right, Direction::Down}) {
            if (!mask.size().contains(place + side)) {
                continue;
            }
            const Point from = shores[mask.index_of(place)].value();
            const Point to = shores[mask.index_of(place + side)].value();
            if (parts.leader(mask.index_of(from)) != parts.leader(mask.index_of(to))) {
                walkways.push_back({from, to, manhattan(from, to)});
            }
        }
    }
    // Of equal ones the lowest comes first, so that letters are joined at their feet.
    std::ranges::reverse(walkways);
    std::ranges::stable_sort(walkways, {}, &Walkway::moves);
    return walkways;
}

}  // namespace

std::int64_t Mask::count() const {
    return std::ranges::count(inside_, 1);
}

Mask Mask::cropped() const {
    Point first{size_.width, size_.height};
    Point last;
    each([&](Point place) {
        first = {std::min(first.x, place.x), std::min(first.y, place.y)};
        last = {std::max(last.x, place.x), std::max(last.y, place.y)};
    });
    Mask figure(engine::Rect::between(first, last).size());
    each([&](Point place) { figure.set(place - first); });
    return figure;
}

void join_parts(Mask& mask) {
    DisjointSets parts(mask.size().count());
    mask.each([&](Point place) {
        for (const Direction side : {Direction::Right, Direction::Down}) {
            if (mask.has(place + side)) {
                parts.join(mask.index_of(place), mask.index_of(place + side));
            }
        }
    });
    for (const Walkway& walkway : possible_walkways(mask, parts)) {
        if (!parts.join(mask.index_of(walkway.from), mask.index_of(walkway.to))) {
            continue;
        }
        for (Point place = walkway.from; place != walkway.to;
             place = place + engine::direction_between(place, walkway.to)) {
            mask.set(place);
        }
    }
}

}  // namespace catmaze
