#pragma once

#include <memory>

#include "game/maze/basics/flood.hpp"
#include "game/search/choice/search_choice.hpp"

namespace catmaze {

/// How h is worked out.
struct Estimator {
    Heuristic heuristic = Heuristic::Manhattan;
    double weight = 1;
    /// Under the game's own rules, h is a multiple of 1/1024. Released answers depend on that.
    bool is_coarse = true;

    /// In moves, before any weight or rounding. It is 0 for the heuristics that need more to go on.
    double distance(const Board& board, Point from, Point to) const;
    Cost weighted(Cost estimate) const;
};

/// The way from one place of any board to another, by its own exits and costs. A node is the number
/// of a place. The board must outlive it.
class BoardProblem : public Problem {
public:
    BoardProblem(const Board& board, Point start, Point goal, Estimator estimator = {});

    int size() const final { return static_cast<int>(board_.table_length()); }
    int start() const final { return is_backward_ ? goal_ : start_; }
    int goal() const { return goal_; }
    bool is_goal(int node) const final { return node == goal_; }
    SearchState state_of(int node) const final { return {board_.place_of(node), 0, is_backward_}; }
    Cost estimate(int node) const final;
    void list_edges(int node, std::optional<int> parent, std::vector<Edge>& edges) override;
    bool has_whole_costs() const override { return estimator_.is_coarse; }

    /// The heuristic without its weight, for any two nodes.
    virtual Cost guess(int from, int to) const;
    const Estimator& estimator() const { return estimator_; }

    /// From now on it starts at the goal, and lists the edges that lead into a node.
    void turn_round() { is_backward_ = !is_backward_; }

    /// The true cost from each node to `target`.
    Flood<Cost> costs_to(int target);

protected:
    bool is_backward() const { return is_backward_; }

private:
    const Board& board_;
    int start_;
    int goal_;
    Estimator estimator_;
    bool is_backward_ = false;
};

}  // namespace catmaze
