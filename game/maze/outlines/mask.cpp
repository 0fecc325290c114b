#include "game/maze/outlines/mask.hpp"

#include <algorithm>
#include <queue>

#include "game/maze/basics/disjoint_sets.hpp"

namespace catmaze {
namespace {

/// For each place, the nearest place of the figure and the moves to it.
class NearestShore {
public:
    struct Entry {
        Point shore;
        int moves = -1;
    };

    explicit NearestShore(const Mask& mask) : mask_(mask), entries_(mask.size().count()) {
        std::queue<Point> queue;
        mask.each([&](Point place) {
            entries_[mask.index_of(place)] = {place, 0};
            queue.push(place);
        });
        for (; !queue.empty(); queue.pop()) {
            const Entry here = at(queue.front());
            for (const Direction move : all_directions) {
                const Point next = queue.front() + move;
                if (mask.size().contains(next) && at(next).moves < 0) {
                    entries_[mask.index_of(next)] = {here.shore, here.moves + 1};
                    queue.push(next);
                }
            }
        }
    }

    Entry at(Point place) const { return entries_[mask_.index_of(place)]; }

private:
    const Mask& mask_;
    std::vector<Entry> entries_;
};

struct Walkway {
    Point from;
    Point to;
    int moves;
};

/// Wherever two neighbours are nearest to different parts, a walkway could join those.
std::vector<Walkway> possible_walkways(const Mask& mask, DisjointSets& parts) {
    const NearestShore nearest(mask);
    std::vector<Walkway> walkways;
    for (int number = 0; number < mask.size().area(); ++number) {
        const Point place{number % mask.size().width, number / mask.size().width};
        for (const Direction side : {Direction::Right, Direction::Down}) {
            if (!mask.size().contains(place + side)) {
                continue;
            }
            const Point from = nearest.at(place).shore;
            const Point to = nearest.at(place + side).shore;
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
    Mask figure({last.x - first.x + 1, last.y - first.y + 1});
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
