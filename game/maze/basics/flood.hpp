#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <queue>
#include <vector>

namespace catmaze {

/// Dijkstra's search with no goal: the cost from some numbered nodes to all the others.
template <class Number>
class Flood {
public:
    static constexpr Number unreached = std::numeric_limits<Number>::max();

    explicit Flood(std::size_t nodes) : costs_(nodes, unreached) {}

    Number cost(int node) const { return costs_[node]; }
    bool reached(int node) const { return costs_[node] != unreached; }

    /// Returns whether this is the cheapest way yet to the node.
    bool offer(int node, Number cost) {
        if (cost >= costs_[node]) {
            return false;
        }
        costs_[node] = cost;
        waiting_.push({cost, ++serial_, node});
        return true;
    }

    /// The nearest node that has not been taken; and of equally near ones, the newest.
    std::optional<int> take() {
        while (!waiting_.empty()) {
            const Waiting next = waiting_.top();
            waiting_.pop();
            if (next.cost == costs_[next.node]) {
                return next.node;
            }
        }
        return std::nullopt;
    }

    /// Takes every node. `each_edge(node, visit)` calls `visit(neighbour, cost)` for each edge
    /// that leaves one.
    void spread(auto each_edge) {
        while (const std::optional<int> node = take()) {
            each_edge(*node,
                      [&](int neighbour, Number cost) { offer(neighbour, costs_[*node] + cost); });
        }
    }

private:
    struct Waiting {
        Number cost;
        std::uint32_t serial;
        int node;

        bool operator<(const Waiting& other) const {
            return cost != other.cost ? cost > other.cost : serial < other.serial;
        }
    };

    std::vector<Number> costs_;
    std::priority_queue<Waiting> waiting_;
    std::uint32_t serial_ = 0;
};

}  // namespace catmaze
