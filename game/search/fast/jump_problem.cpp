#include "game/search/fast/jump_problem.hpp"

#include <algorithm>

namespace catmaze {

void JumpProblem::list_edges(int node, std::optional<int> parent, std::vector<Edge>& edges) {
    edges.clear();
    if (!parent) {
        for (const Point move : tile_moves) {
            jump(node, move, edges);
        }
    } else if (const Point heading = heading_between(*parent, node);
               heading.x != 0 && heading.y != 0) {
        jump_on_diagonally(node, heading, edges);
    } else {
        jump_on_straight(node, heading, edges);
    }
}

void JumpProblem::list_moves(int from, int to, std::vector<Edge>& moves) {
    const Point heading = heading_between(from, to);
    const Exit exit = exit_number(
        static_cast<unsigned>(std::ranges::find(tile_moves, heading) - tile_moves.begin()));
    moves.clear();
    for (int node = from; node != to;) {
        node += heading.x + heading.y * stride_;
        moves.push_back({node, exit, step_cost(heading)});
    }
}

Point JumpProblem::heading_between(int from, int to) const {
    const Point apart = grid().place_of(to) - grid().place_of(from);
    return {std::clamp(apart.x, -1, 1), std::clamp(apart.y, -1, 1)};
}

bool JumpProblem::forces_a_turn(int node, int ahead, int aside) const {
    // A route that cuts corners turns one tile sooner.
    const int past_the_wall = cuts_corners() ? node + ahead + aside : node + aside;
    return is_open(past_the_wall) && !is_open(past_the_wall - ahead);
}

int JumpProblem::run_straight_until(int node, int ahead, int aside, auto is_a_goal) const {
    // Nearly all the time is spent here, so this is `forces_a_turn` for both sides at once, with
    // one branch a tile.
    const int lead = cuts_corners() ? ahead : 0;
    const Tile* tile = grid().padded().data() + node;

    const auto walls_beside = [&] {
        return static_cast<unsigned>(tile[lead + aside]) | static_cast<unsigned>(tile[lead - aside])
                                                               << 2U;
    };

    for (int steps = 1; tile[ahead] != Tile::Wall; ++steps) {
        const unsigned before = walls_beside();
        tile += ahead;
        if ((before & ~walls_beside()) != 0 || is_a_goal(tile)) {
            return steps;
        }
    }
    return 0;
}

int JumpProblem::run_straight(int node, int ahead, int aside) const {
    const Tile* const tiles = grid().padded().data();
    if (goals().size() > 1) {
        return run_straight_until(node, ahead, aside, [&](const Tile* tile) {
            return is_goal(static_cast<int>(tile - tiles));
        });
    }
    return run_straight_until(
        node, ahead, aside,
        [goal = tiles + goals().front()](const Tile* tile) { return tile == goal; });
}

int JumpProblem::run_diagonally(int node, int across, int down) const {
    for (int steps = 1; can_go_diagonally(node, across, down); ++steps) {
        node += across + down;
        const bool rounds_a_corner = cuts_corners() && (forces_a_turn(node, down, -across) ||
                                                        forces_a_turn(node, across, -down));
        if (is_goal(node) || rounds_a_corner || run_straight(node, across, down) > 0 ||
            run_straight(node, down, across) > 0) {
            return steps;
        }
    }
    return 0;
}

void JumpProblem::jump(int node, Point heading, std::vector<Edge>& edges) const {
    const int step = heading.x + heading.y * stride_;
    const bool is_diagonal = heading.x != 0 && heading.y != 0;
    const int steps = is_diagonal ? run_diagonally(node, heading.x, heading.y * stride_)
                                  : run_straight(node, step, heading.x != 0 ? stride_ : 1);
    if (steps > 0) {
        edges.push_back({node + steps * step, Exit{}, steps * step_cost(heading)});
    }
}

void JumpProblem::jump_on_straight(int node, Point heading, std::vector<Edge>& edges) const {
    jump(node, heading, edges);
    for (const Point aside : {Point{heading.y, heading.x}, Point{-heading.y, -heading.x}}) {
        if (forces_a_turn(node, heading.x + heading.y * stride_, aside.x + aside.y * stride_)) {
            if (!cuts_corners()) {
                jump(node, aside, edges);
            }
            jump(node, heading + aside, edges);
        }
    }
}

void JumpProblem::jump_on_diagonally(int node, Point heading, std::vector<Edge>& edges) const {
    jump(node, {heading.x, 0}, edges);
    jump(node, {0, heading.y}, edges);
    jump(node, heading, edges);
    if (cuts_corners() && !is_open(node - heading.x)) {
        jump(node, {-heading.x, heading.y}, edges);
    }
    if (cuts_corners() && !is_open(node - heading.y * stride_)) {
        jump(node, {heading.x, -heading.y}, edges);
    }
}

}  // namespace catmaze
