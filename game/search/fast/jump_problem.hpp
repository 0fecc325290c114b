#pragma once

#include "game/search/problems/tile_problem.hpp"

namespace catmaze {

/// Jump point search is A* on fewer edges. On even floor most routes have many twins of the same
/// cost, so it follows only those that take their diagonals first, and runs along each line until a
/// corner offers a turn that no twin could have taken earlier.
class JumpProblem final : public TileProblem {
public:
    using TileProblem::TileProblem;

    void list_edges(int node, std::optional<int> parent, std::vector<Edge>& edges) override;

private:
    void list_moves(int from, int to, std::vector<Edge>& moves) override;
    Point heading_between(int from, int to) const;
    /// Whether a wall beside a straight line ends here, so that a turn has to be tried.
    bool forces_a_turn(int node, int ahead, int aside) const;

    // Each gives the number of steps to the next jump point, or 0 if a wall comes first.
    int run_straight(int node, int ahead, int aside) const;
    int run_straight_until(int node, int ahead, int aside, auto is_a_goal) const;
    int run_diagonally(int node, int across, int down) const;

    void jump(int node, Point heading, std::vector<Edge>& edges) const;
    void jump_on_straight(int node, Point heading, std::vector<Edge>& edges) const;
    void jump_on_diagonally(int node, Point heading, std::vector<Edge>& edges) const;

    int stride_ = grid().stride();
};

}  // namespace catmaze
