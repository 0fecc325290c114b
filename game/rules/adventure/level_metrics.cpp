#include "game/rules/adventure/level_metrics.hpp"

#include <unordered_map>

#include "game/maze/basics/flood.hpp"

namespace catmaze {
namespace {

/// Every position that can be reached, with the turns between them.
class PositionGraph {
public:
    struct Edge {
        int to;
        Command turn;
        int cost;
    };

    struct Node {
        Position position;
        std::vector<Edge> out;
        std::vector<Edge> in;
    };

    PositionGraph(const TurnRules& rules, int limit) : used_(rules.maze().grid().padded().size()) {
        node_of(rules.start());
        for (int node = 0; node < size() && size() <= limit; ++node) {
            for (const Command turn : all_turns) {
                const Outcome outcome = rules.play(nodes_[node].position, turn);
                if (outcome.moved() && outcome.after != outcome.before) {
                    const int next = node_of(outcome.after);
                    nodes_[node].out.push_back({next, turn, outcome.cost});
                    nodes_[next].in.push_back({node, turn, outcome.cost});
                    mark_used(rules.maze().grid(), outcome);
                }
            }
        }
    }

    int size() const { return static_cast<int>(nodes_.size()); }
    const Node& operator[](int node) const { return nodes_[node]; }
    int tiles_used() const { return static_cast<int>(std::ranges::count(used_, true)); }

    /// Dijkstra's search along `edges`, from each node that `is_source`.
    Flood<int> costs(std::vector<Edge> Node::*edges, auto is_source) const {
        Flood<int> flood(nodes_.size());
        for (int node = 0; node < size(); ++node) {
            if (is_source(node)) {
                flood.offer(node, 0);
            }
        }
        flood.spread([&](int node, auto visit) {
            for (const Edge edge : nodes_[node].*edges) {
                visit(edge.to, edge.cost);
            }
        });
        return flood;
    }

private:
    int node_of(const Position& position) {
        const auto [entry, is_new] = numbers_.try_emplace(position.packed(), size());
        if (is_new) {
            nodes_.push_back({position});
        }
        return entry->second;
    }

    void mark_used(const Grid& grid, const Outcome& outcome) {
        for (Point place = outcome.from(); place != outcome.to();
             place = place + *outcome.direction) {
            used_[grid.index_of(place)] = true;
        }
        used_[grid.index_of(outcome.to())] = true;
    }

    std::vector<Node> nodes_;
    std::unordered_map<std::uint64_t, int> numbers_;
    std::vector<bool> used_;
};

bool keeps_to_par(const Flood<int>& to_win, int node, PositionGraph::Edge edge) {
    return to_win.reached(edge.to) && to_win.cost(edge.to) + edge.cost == to_win.cost(node);
}

/// Stops counting at `most`.
int count_best_routes(const PositionGraph& graph, const Flood<int>& to_win, int node, int most) {
    int routes = graph[node].position.won() ? 1 : 0;
    for (const PositionGraph::Edge edge : graph[node].out) {
        if (routes < most && keeps_to_par(to_win, node, edge)) {
            routes += count_best_routes(graph, to_win, edge.to, most - routes);
        }
    }
    return routes;
}

}  // namespace

std::optional<LevelMetrics> measure_level(const TurnRules& rules, int limit) {
    const PositionGraph graph(rules, limit);
    using Node = PositionGraph::Node;
    const auto to_win =
        graph.costs(&Node::in, [&graph](int node) { return graph[node].position.won(); });
    if (graph.size() > limit || !to_win.reached(0)) {
        return std::nullopt;
    }

    constexpr int most_routes = 100;
    LevelMetrics found{.par = to_win.cost(0),
                       .best_routes = count_best_routes(graph, to_win, 0, most_routes),
                       .tiles_used = graph.tiles_used(),
                       .plan = {.cost = to_win.cost(0)}};
    const auto from_start = graph.costs(&Node::out, [](int node) { return node == 0; });
    for (int node = 0; node < graph.size(); ++node) {
        found.difficulty +=
            from_start.cost(node) < found.par && !graph[node].position.caught() ? 1 : 0;
    }
    for (int node = 0; !graph[node].position.won();) {
        const auto& edges = graph[node].out;
        found.traps += static_cast<int>(
            std::ranges::count_if(edges, [&](auto edge) { return !to_win.reached(edge.to); }));
        const auto best = std::ranges::find_if(
            edges, [&](auto edge) { return keeps_to_par(to_win, node, edge); });
        found.plan.turns.push_back(best->turn);
        node = best->to;
    }
    return found;
}

}  // namespace catmaze
