#pragma once

#include <cstdint>
#include <limits>
#include <optional>
#include <queue>
#include <vector>

namespace catmaze {

/// The open list and the books of a best-first search over any graph whose nodes are numbered.
/// Of equal priorities the newest is taken first, so the order is the same on every platform.
template <class Move>
class Frontier {
public:
    struct Entry {
        double priority;
        int node;
        int g;
        std::uint32_t serial;
    };

    static constexpr int unreached = std::numeric_limits<int>::max();

    explicit Frontier(std::size_t nodes) : g_(nodes, unreached), came_by_(nodes), closed_(nodes) {}

    /// For a graph that is discovered as it is searched. Returns the new node's number.
    int add_node() {
        g_.push_back(unreached);
        came_by_.emplace_back();
        closed_.push_back(false);
        return static_cast<int>(g_.size()) - 1;
    }

    bool reached(int node) const { return g_[node] != unreached; }
    int g(int node) const { return g_[node]; }
    Move came_by(int node) const { return came_by_[node]; }

    /// Whether `g` is the cheapest way yet to a node that is not closed.
    bool improves(int node, int g) const { return g < g_[node] && !closed_[node]; }

    void open(int node, Move came_by, int g, double priority) {
        g_[node] = g;
        came_by_[node] = came_by;
        heap_.push({priority, node, g, ++serial_});
    }

    /// The entry that `take` would give.
    std::optional<Entry> peek() {
        // A heap cannot change an entry, so one that has been improved on is dropped here instead.
        while (!heap_.empty() && heap_.top().g != g_[heap_.top().node]) {
            heap_.pop();
        }
        return heap_.empty() ? std::nullopt : std::optional{heap_.top()};
    }

    /// Dijkstra's search, from the nodes that are open until none is. `each_edge(node, visit)`
    /// calls `visit(neighbour, cost)` for each edge that leaves a node.
    void flood(auto each_edge) {
        while (const std::optional<Entry> nearest = take()) {
            each_edge(nearest->node, [&](int neighbour, int cost) {
                if (const int total = nearest->g + cost; improves(neighbour, total)) {
                    open(neighbour, {}, total, total);
                }
            });
        }
    }

    /// Closes the open node with the lowest priority.
    std::optional<Entry> take() {
        const std::optional<Entry> best = peek();
        if (best) {
            heap_.pop();
            closed_[best->node] = true;
        }
        return best;
    }

private:
    struct TakenLater {
        bool operator()(const Entry& a, const Entry& b) const {
            return a.priority != b.priority ? a.priority > b.priority : a.serial < b.serial;
        }
    };

    std::vector<int> g_;
    std::vector<Move> came_by_;
    std::vector<bool> closed_;
    std::priority_queue<Entry, std::vector<Entry>, TakenLater> heap_;
    std::uint32_t serial_ = 0;
};

}  // namespace catmaze
