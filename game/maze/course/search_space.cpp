#include "game/maze/course/search_space.hpp"

#include <cmath>
#include <queue>

#include "game/maze/course/jump_space.hpp"
#include "game/maze/course/tour_space.hpp"

namespace catmaze {
namespace {

/// The cells of a hex, round or woven maze.
class CellSpace final : public PlaceSpace {
public:
    CellSpace(const Maze& maze, const SearchChoice& choice)
        : PlaceSpace(maze, choice), places_(maze.places()) {}

    int size() const override { return static_cast<int>(places_.table_length()); }
    int node_at(Point place) const override { return places_.index_of(place); }
    SearchState state_of(int node) const override { return {places_.place_of(node)}; }
    Cost guess(int from, int to) const override {
        return static_cast<Cost>(millionths_in_one * distance(places_, heuristic(),
                                                              places_.place_of(from),
                                                              places_.place_of(to)));
    }

    void list_edges(int node, std::optional<int> /*parent*/, std::vector<Edge>& edges) override {
        edges.clear();
        for (const Way way : places_.ways(places_.place_of(node))) {
            edges.push_back({node_at(way.to), millionths_in_one * places_.cost(way)});
        }
    }

    void list_edges_into(int node, std::vector<Edge>& edges) override {
        list_edges(node, std::nullopt, edges);
        for (Edge& edge : edges) {
            edge.cost = millionths_in_one * cost_to_enter(places_.at(places_.place_of(node)));
        }
    }

private:
    Places places_;
};

/// The roads out of a place are examined in the order in which the map lists them.
class RoadSpace final : public PlaceSpace {
public:
    RoadSpace(const Maze& maze, const SearchChoice& choice)
        : PlaceSpace(maze, choice), out_(maze.roads->places.size()), in_(out_.size()) {
        for (const RoadMap::Road road : maze.roads->roads) {
            out_[road.from].push_back({road.to, road.cost});
            in_[road.to].push_back({road.from, road.cost});
            if (!maze.roads->directed) {
                out_[road.to].push_back({road.from, road.cost});
                in_[road.from].push_back({road.to, road.cost});
            }
        }
    }

    int size() const override { return static_cast<int>(out_.size()); }
    int node_at(Point place) const override { return place.x; }
    SearchState state_of(int node) const override { return {{node, 0}}; }
    Cost guess(int from, int /*to*/) const override {
        return heuristic() == Heuristic::Own ? maze().roads->places[from].h.value_or(0) : 0;
    }

    void list_edges(int node, std::optional<int> /*parent*/, std::vector<Edge>& edges) override {
        edges = out_[node];
    }
    void list_edges_into(int node, std::vector<Edge>& edges) override { edges = in_[node]; }

private:
    std::vector<std::vector<Edge>> out_;
    std::vector<std::vector<Edge>> in_;
};

}  // namespace

void SearchSpace::list_moves(int from, int to, std::vector<Edge>& moves) {
    list_edges(from, std::nullopt, moves);
    std::erase_if(moves, [to](Edge edge) { return edge.to != to; });
}

std::unique_ptr<PlaceSpace> place_space(const Maze& maze, const SearchChoice& choice) {
    if (maze.roads) {
        return std::make_unique<RoadSpace>(maze, choice);
    }
    if (maze.graph) {
        return std::make_unique<CellSpace>(maze, choice);
    }
    return std::make_unique<TileSpace>(maze, choice);
}

std::unique_ptr<SearchSpace> search_space(const Maze& maze, const SearchChoice& choice) {
    if (choice.tours(maze)) {
        return std::make_unique<TourSpace>(maze, choice);
    }
    if (choice.jumps()) {
        return std::make_unique<JumpSpace>(maze, choice);
    }
    return place_space(maze, choice);
}

std::vector<Cost> costs_to(PlaceSpace& space, int target) {
    using Waiting = std::pair<Cost, int>;
    std::vector<Cost> costs(space.size(), no_way);
    std::priority_queue<Waiting, std::vector<Waiting>, std::greater<>> nearest;
    std::vector<Edge> edges;
    costs[target] = 0;
    for (nearest.emplace(0, target); !nearest.empty();) {
        const auto [cost, node] = nearest.top();
        nearest.pop();
        if (cost > costs[node]) {
            continue;
        }
        space.list_edges_into(node, edges);
        for (const Edge edge : edges) {
            if (cost + edge.cost < costs[edge.to]) {
                costs[edge.to] = cost + edge.cost;
                nearest.emplace(costs[edge.to], edge.to);
            }
        }
    }
    return costs;
}

Cost weighted_estimate(Cost estimate, double weight) {
    if (weight == 1) {
        return estimate;
    }
    return std::llround(
        std::min(static_cast<double>(estimate) * weight, static_cast<double>(no_way)));
}

}  // namespace catmaze
