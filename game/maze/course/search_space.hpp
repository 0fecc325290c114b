#pragma once

#include <limits>
#include <memory>

#include "game/maze/course/finding.hpp"
#include "game/maze/course/search_choice.hpp"

namespace catmaze {

struct Edge {
    int to;
    Cost cost;
};

/// A problem as a textbook states it: numbered nodes, the edges between them, a start, a goal and
/// an estimate.
class SearchSpace {
public:
    SearchSpace() = default;
    virtual ~SearchSpace() = default;
    SearchSpace(const SearchSpace&) = delete;
    SearchSpace& operator=(const SearchSpace&) = delete;

    /// How many `Cost`s make 1.
    virtual Cost unit() const { return millionths_in_one; }
    double value_of(Cost cost) const {
        return static_cast<double>(cost) / static_cast<double>(unit());
    }

    /// How many nodes there are so far. A space may number its nodes as it meets them.
    virtual int size() const = 0;
    virtual int start() const = 0;
    virtual bool is_goal(int node) const = 0;
    virtual SearchState state_of(int node) const = 0;
    virtual Cost estimate(int node) const = 0;

    /// Replaces `edges`. Only jump points care which `parent` a node was reached from.
    virtual void list_edges(int node, std::optional<int> parent, std::vector<Edge>& edges) = 0;
    /// Replaces `moves` with the single moves that an edge is made of.
    virtual void list_moves(int from, int to, std::vector<Edge>& moves);
};

/// A space whose nodes are the places of a maze.
class PlaceSpace : public SearchSpace {
public:
    PlaceSpace(const Maze& maze, const SearchChoice& choice)
        : maze_(maze), heuristic_(choice.heuristic_on(maze)) {}

    int start() const override { return node_at(maze_.start); }
    int goal() const { return node_at(maze_.goal); }
    bool is_goal(int node) const override { return node == goal(); }
    Cost estimate(int node) const override { return guess(node, goal()); }

    virtual int node_at(Point place) const = 0;
    /// The heuristic, for any two nodes.
    virtual Cost guess(int from, int to) const = 0;
    /// The edges that end at `node`, each with the node that it leaves as its `to`.
    virtual void list_edges_into(int node, std::vector<Edge>& edges) = 0;

protected:
    const Maze& maze() const { return maze_; }
    Heuristic heuristic() const { return heuristic_; }

private:
    const Maze& maze_;
    Heuristic heuristic_;
};

/// Both refer to `maze`, which must outlive them. The first has only single moves and one goal.
std::unique_ptr<PlaceSpace> place_space(const Maze& maze, const SearchChoice& choice);
std::unique_ptr<SearchSpace> search_space(const Maze& maze, const SearchChoice& choice);

inline constexpr Cost no_way = std::numeric_limits<Cost>::max() / 2;

/// The true cost from each node to `target`, or `no_way`.
std::vector<Cost> costs_to(PlaceSpace& space, int target);

Cost weighted_estimate(Cost estimate, double weight);

}  // namespace catmaze
