#include "game/rules/basics/aiming.hpp"

#include <algorithm>
#include <numbers>

namespace catmaze {
namespace {

/// In degrees.
double angle_between(Vec2 a, Vec2 b) {
    return std::acos(std::clamp(dot(unit(a), unit(b)), -1.0, 1.0)) * 180 / std::numbers::pi;
}

/// Of the sides that `allowed` accepts, the nearest to `aim`, if it is within `most` degrees.
std::optional<Exit> nearest_side(const Board& board, Point cat, Vec2 aim, double most,
                                 auto allowed) {
    std::optional<Exit> nearest;
    for (unsigned number = 0; number < board.sides(cat); ++number) {
        const Exit side = exit_number(number);
        if (const double angle = angle_between(aim, board.heading(cat, side));
            angle < most && allowed(side)) {
            nearest = side;
            most = angle;
        }
    }
    return nearest;
}

std::optional<Exit> nearest_way(const Board& board, Point cat, Vec2 aim, double most) {
    return nearest_side(board, cat, aim, most, [&](Exit side) { return board.has_way(cat, side); });
}

}  // namespace

Vec2 Arrows::aim() const {
    return to_vec2(second ? offset(first) + *second : offset(first));
}

Exit exit_toward(const Board& board, Point cat, Vec2 aim, std::optional<Way> arrival,
                 double widest_miss) {
    if (board.as_grid() != nullptr) {
        return exit_of(engine::nearest_direction(aim));
    }
    if (arrival) {
        constexpr double enough_for_a_tie = 0.001;
        aim = unit(aim) - board.heading(cat, arrival->back) * enough_for_a_tie;
    }
    if (const std::optional<Exit> open = nearest_way(board, cat, aim, widest_miss)) {
        return *open;
    }
    return nearest_side(board, cat, aim, 360, [](Exit /*side*/) { return true; }).value();
}

std::optional<Exit> diagonal_exit(const Board& board, Point cat, Direction one, Direction other) {
    constexpr double widest_miss = 35;
    if (is_horizontal(one) == is_horizontal(other)) {
        return std::nullopt;
    }
    return nearest_way(board, cat, Arrows{one, other}.aim(), widest_miss);
}

Arrows arrows_for(const Board& board, Point cat, Exit exit) {
    constexpr double plain_lead = 8;
    const Vec2 heading = board.heading(cat, exit);
    const Arrows single{engine::nearest_direction(heading)};
    const auto is_rival = [&](Exit side) { return side != exit && board.has_way(cat, side); };
    if (!nearest_side(board, cat, single.aim(), angle_between(single.aim(), heading) + plain_lead,
                      is_rival)) {
        return single;
    }
    return {heading.y < 0 ? Direction::Up : Direction::Down,
            heading.x < 0 ? Direction::Left : Direction::Right};
}

}  // namespace catmaze
