#pragma once

#include <optional>

#include <benchmark/benchmark.h>
#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>

#include "game/maze/tiles/grid.hpp"

namespace catmaze::bench {

struct Query {
    Point start;
    Point goal;
};

/// Boost.Graph's A* at its best. The graph is compressed sparse rows of the open tiles, built
/// once. Each search resets only the vertices that the last one touched, and ties go to the tile
/// nearer the goal.
class BoostAStar {
public:
    BoostAStar(const Grid& grid, bool diagonals)
        : grid_(grid),
          diagonal_(diagonals ? root_two : 2 * unit),
          vertex_at_(grid.padded().size()) {
        for (int index = 0; index < std::ssize(vertex_at_); ++index) {
            if (grid.padded()[index] != Tile::Wall) {
                vertex_at_[index] = static_cast<Vertex>(places_.size());
                places_.push_back(grid.place_of(index));
            }
        }
        std::vector<std::pair<Vertex, Vertex>> edges;
        std::vector<Edge> prices;
        for (const Point place : places_) {
            for (const Direction move : grid.exits(place)) {
                edges.emplace_back(vertex(place), vertex(place + move));
                prices.push_back({cost_to_enter(grid.at(place + move)) * unit});
            }
            for (const Direction move : grid.exits(place)) {
                const Point beyond = place + move + clockwise(move);
                if (diagonals && grid.is_open(place + clockwise(move)) && grid.is_open(beyond)) {
                    edges.emplace_back(vertex(place), vertex(beyond));
                    prices.push_back({root_two});
                }
            }
        }
        graph_ = Graph(boost::edges_are_sorted, edges.begin(), edges.end(), prices.begin(),
                       static_cast<Vertex>(places_.size()));
        distance_.assign(places_.size(), infinity);
        rank_.resize(places_.size());
        parent_.resize(places_.size());
    }

    /// The cost of the cheapest route. The route itself is traced too, as ours is.
    std::optional<double> solve(const Query& query) {
        for (const Vertex old : touched_) {
            distance_[old] = infinity;
        }
        touched_.clear();

        const Vertex start = vertex(query.start);
        const Vertex goal = vertex(query.goal);
        const LevelHeuristic estimate{places_.data(), query.goal, diagonal_};
        distance_[start] = 0;
        rank_[start] = estimate(start);
        try {
            boost::astar_search_no_init_tree(graph_, start, estimate, Visitor{{}, goal, &touched_},
                                             parent_.data(), rank_.data(), distance_.data(),
                                             get(&Edge::price, graph_), std::less<>(),
                                             std::plus<>(), infinity, Cost{0});
        } catch (const Arrived&) {
            std::vector<Vertex> route{goal};
            while (route.back() != start) {
                route.push_back(parent_[route.back()]);
            }
            benchmark::DoNotOptimize(route.data());
            return static_cast<double>(distance_[goal]) / unit;
        }
        return std::nullopt;
    }

private:
    using Vertex = std::uint32_t;
    using Cost = std::int64_t;

    /// Costs are scaled up, which leaves the low bits of f for h to break ties with.
    static constexpr Cost unit = Cost{1} << 32;
    static constexpr Cost root_two = 6'074'001'000;
    static constexpr Cost infinity = std::numeric_limits<Cost>::max() / 2;

    struct Edge {
        Cost price;
    };
    using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                     boost::no_property, Vertex, Vertex>;

    struct LevelHeuristic {
        const Point* places;
        Point goal;
        Cost diagonal;

        Cost operator()(Vertex at) const {
            const int across = std::abs(places[at].x - goal.x);
            const int down = std::abs(places[at].y - goal.y);
            const Cost straight = (across + down) * (unit + 1);
            return diagonal == 2 * unit ? straight
                                        : straight + std::min(across, down) * (diagonal - 2 * unit);
        }
    };

    /// Throwing from the visitor is Boost's way to stop a search.
    struct Arrived : std::exception {};
    struct Visitor : boost::default_astar_visitor {
        Vertex goal;
        std::vector<Vertex>* touched;

        void discover_vertex(Vertex at, const Graph& /*graph*/) const { touched->push_back(at); }
        void examine_vertex(Vertex at, const Graph& /*graph*/) const {
            if (at == goal) {
                throw Arrived{};
            }
        }
    };

    Vertex vertex(Point place) const { return vertex_at_[grid_.index_of(place)]; }

    const Grid& grid_;
    Cost diagonal_;
    std::vector<Vertex> vertex_at_;
    std::vector<Point> places_;
    Graph graph_;
    std::vector<Cost> distance_;
    std::vector<Cost> rank_;
    std::vector<Vertex> parent_;
    std::vector<Vertex> touched_;
};

}  // namespace catmaze::bench
