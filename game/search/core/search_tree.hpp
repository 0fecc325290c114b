#pragma once

#include <algorithm>
#include <cstdlib>
#include <memory>

#include "game/search/core/problem.hpp"

namespace catmaze {

/// The best way that a search knows to each node that it has seen, and whether that is closed.
/// The largest mazes have 268 million nodes, so each takes as few bytes as it can.
class SearchTree {
public:
    explicit SearchTree(const Problem& problem) : unit_(problem.unit()), links_(problem.size()) {
        if (problem.has_whole_costs()) {
            whole_g_ = std::make_unique_for_overwrite<std::int32_t[]>(links_.size());
        } else {
            g_ = std::make_unique_for_overwrite<Cost[]>(links_.size());
        }
    }

    bool has_seen(int node) const { return links_[node] != 0; }
    bool is_closed(int node) const { return links_[node] < 0; }

    // These are for a node that has been seen.
    Cost g(int node) const { return g_ ? g_[node] : whole_g_[node] * unit_; }
    std::optional<int> parent(int node) const {
        const int link = std::abs(links_[node]);
        return link == no_parent ? std::nullopt : std::optional{link - first_parent};
    }

    void open(int node, std::optional<int> parent, Cost g) {
        links_[node] = parent ? *parent + first_parent : no_parent;
        if (g_) {
            g_[node] = g;
        } else {
            whole_g_[node] = static_cast<std::int32_t>(g / unit_);
        }
    }

    void close(int node) { links_[node] = -links_[node]; }

    /// From where the search began.
    std::vector<int> path_to(int node) const {
        std::vector<int> nodes{node};
        while (const std::optional<int> before = parent(nodes.back())) {
            nodes.push_back(*before);
        }
        std::ranges::reverse(nodes);
        return nodes;
    }

private:
    static constexpr int no_parent = 1;
    static constexpr int first_parent = 2;

    Cost unit_;
    std::vector<int>
        links_;  ///< 0 until a node is seen, and then its parent; negative once closed.

    // One of these two is used. They are not vectors, which would have to be filled first.
    std::unique_ptr<Cost[]> g_;
    std::unique_ptr<std::int32_t[]> whole_g_;
};

}  // namespace catmaze
