#include "game/maze/cells/round_layout.hpp"

#include <algorithm>
#include <numbers>
#include <numeric>

namespace catmaze {
namespace {

constexpr Exit clockwise_side{0};
constexpr Exit anticlockwise_side{1};
constexpr Exit inward_side{2};
constexpr double whole_turn = 2 * std::numbers::pi;

/// The middle cell is wider than a ring, to have room for its six doors.
constexpr double outer_radius_of(int ring) {
    return cell_pitch * (ring + 0.9);
}

int ring_at(double radius) {
    return std::max(0, engine::floor_to_int(radius / cell_pitch + 0.1));
}

constexpr unsigned first_outward_side(int ring) {
    return ring == 0 ? 0 : 3;
}

}  // namespace

RoundLayout::RoundLayout(int rings) : Layout(Shape::Round, {rings, rings}) {
    // A ring splits once its cells would be 1.6 times as long as they are wide. The sum is in whole
    // numbers, with 22/7 for pi, so that a code gives the same rings on every platform.
    for (int ring = 2; ring <= rings; ++ring) {
        const int before = ring_sizes_.back();
        ring_sizes_.push_back(44 * (10 * ring + 4) >= 112 * before ? 2 * before : before);
    }
    middle_ = Vec2{0.5, 0.5} * extent().width;
}

std::int64_t RoundLayout::cell_count() const {
    return std::accumulate(ring_sizes_.begin(), ring_sizes_.end(), std::int64_t{0});
}

bool RoundLayout::has(Point cell) const {
    return cell.y >= 0 && cell.y <= rings() && cell.x >= 0 && cell.x < ring_sizes_[cell.y];
}

unsigned RoundLayout::sides(Point cell) const {
    return first_outward_side(cell.y) + split(cell.y);
}

std::optional<Way> RoundLayout::neighbour(Point cell, Exit side) const {
    const int ring = cell.y;
    if (index_of(side) >= first_outward_side(ring)) {
        if (ring == rings()) {
            return std::nullopt;
        }
        const auto which = static_cast<int>(index_of(side) - first_outward_side(ring));
        return Way{{cell.x * split(ring) + which, ring + 1}, side, inward_side};
    }
    if (side == inward_side) {
        const int siblings = split(ring - 1);
        return Way{{cell.x / siblings, ring - 1},
                   side,
                   exit_number(first_outward_side(ring - 1) + cell.x % siblings)};
    }
    const int count = ring_sizes_[ring];
    if (side == clockwise_side) {
        return Way{{(cell.x + 1) % count, ring}, side, anticlockwise_side};
    }
    return Way{{(cell.x + count - 1) % count, ring}, side, clockwise_side};
}

int RoundLayout::fewest_moves(Point from, Point to) const {
    return std::abs(from.y - to.y);
}

Size RoundLayout::extent() const {
    const int side = static_cast<int>(std::ceil(2 * outer_radius_of(rings()) + 0.7));
    return {side, side};
}

double RoundLayout::longest_move() const {
    return 1.6 * cell_pitch;
}

Vec2 RoundLayout::centre(Point cell) const {
    if (cell.y == 0) {
        return middle_;
    }
    return polar((cell.x + 0.5) / ring_sizes_[cell.y], outer_radius_of(cell.y) - cell_pitch / 2);
}

Vec2 RoundLayout::door(Point cell, Exit side) const {
    const Edge wall = edge(cell, side);
    return polar((wall.first_turn + wall.last_turn) / 2,
                 (wall.inner_radius + wall.outer_radius) / 2);
}

std::optional<Point> RoundLayout::cell_at(Vec2 position) const {
    const int ring = ring_at(length(position - middle_));
    if (ring > rings()) {
        return std::nullopt;
    }
    return Point{static_cast<int>(turn_of(position) * ring_sizes_[ring]) % ring_sizes_[ring], ring};
}

void RoundLayout::each_cell_in(engine::Rect area, const std::function<void(Point)>& visit) const {
    const Vec2 low = to_vec2(area.corner());
    const Vec2 high = engine::to_vec2({area.right(), area.bottom()});
    const Vec2 nearest{std::clamp(middle_.x, low.x, high.x), std::clamp(middle_.y, low.y, high.y)};

    // Seen from the middle, the area lies between two of its corners, or else all round.
    const double toward = turn_of(lerp(low, high, 0.5));
    double spread = nearest == middle_ ? 0.5 : 0;
    double farthest = 0;
    for (const Vec2 corner : {low, high, Vec2{low.x, high.y}, Vec2{high.x, low.y}}) {
        spread = std::max(spread, std::abs(std::remainder(turn_of(corner) - toward, 1.0)));
        farthest = std::max(farthest, length(corner - middle_));
    }

    for (int ring = ring_at(length(nearest - middle_));
         ring <= std::min(ring_at(farthest), rings()); ++ring) {
        const int count = ring_sizes_[ring];
        const int first = engine::floor_to_int((toward - spread) * count);
        const int last =
            std::min(engine::floor_to_int((toward + spread) * count), first + count - 1);
        for (int x = first; x <= last; ++x) {
            visit({(x + count) % count, ring});
        }
    }
}

void RoundLayout::trace(Point cell, unsigned open, const Pen& pen) const {
    for (unsigned side = 0; side < sides(cell); ++side) {
        if (!owns_wall(cell, exit_number(side), open)) {
            continue;
        }
        // With this many straight pieces, an arc is out by a two-hundredth of a tile at most.
        const Edge wall = edge(cell, exit_number(side));
        const double turns = wall.last_turn - wall.first_turn;
        const int pieces =
            1 + static_cast<int>(5 * std::sqrt(wall.outer_radius) * whole_turn * turns);
        Vec2 from = polar(wall.first_turn, wall.inner_radius);
        for (int piece = 1; piece <= pieces; ++piece) {
            const Vec2 to = polar(wall.first_turn + turns * piece / pieces, wall.outer_radius);
            pen(from, to);
            from = to;
        }
    }
}

RoundLayout::Edge RoundLayout::edge(Point cell, Exit side) const {
    const double width = 1.0 / ring_sizes_[cell.y];
    const double start = cell.x * width;
    const double outer = outer_radius_of(cell.y);
    const double inner = outer - cell_pitch;
    if (index_of(side) >= first_outward_side(cell.y)) {
        const double part = width / split(cell.y);
        const double first = start + part * (index_of(side) - first_outward_side(cell.y));
        return {first, first + part, outer, outer};
    }
    if (side == inward_side) {
        return {start, start + width, inner, inner};
    }
    const double turn = side == clockwise_side ? start + width : start;
    return {turn, turn, inner, outer};
}

Vec2 RoundLayout::polar(double turn, double radius) const {
    return middle_ + Vec2{std::sin(whole_turn * turn), -std::cos(whole_turn * turn)} * radius;
}

double RoundLayout::turn_of(Vec2 position) const {
    const double turn = std::atan2(position.x - middle_.x, middle_.y - position.y) / whole_turn;
    return turn < 0 ? turn + 1 : turn;
}

}  // namespace catmaze
