#pragma once

#include "game/maze/solvers/frontier.hpp"
#include "game/maze/solvers/search.hpp"

namespace catmaze {

/// Dijkstra's search from both ends at once. The first tile where the two meet need not be on the
/// cheapest route, so they go on until their next tiles together cost as much as the best meeting.
template <class Observer>
class BidirectionalSearch {
public:
    BidirectionalSearch(Places places, const Query& query, Observer& observer)
        : places_(places),
          query_(query),
          observer_(observer),
          forward_(places.table_length()),
          backward_(places.table_length()) {}

    Solution run() {
        open(forward_, query_.start, std::nullopt, 0);
        open(backward_, query_.goal, std::nullopt, 0);
        for (;;) {
            const auto ahead = forward_.peek();
            const auto behind = backward_.peek();
            if (!ahead || !behind || (meeting_ && ahead->g + behind->g >= meeting_->cost)) {
                break;
            }
            expand(ahead->g <= behind->g ? forward_ : backward_);
        }
        return {meeting_ ? std::optional{route_through(*meeting_)} : std::nullopt, expanded_};
    }

private:
    using Side = Frontier<Exit>;

    struct Meeting {
        Point place;
        int cost;
    };

    void open(Side& side, Point place, std::optional<Exit> way_back, int g) {
        const int node = places_.index_of(place);
        side.open(node, way_back.value_or(Exit{}), g, g);
        observer_.opened({place, way_back, g, 0, static_cast<double>(g), &side == &backward_});

        if (forward_.reached(node) && backward_.reached(node)) {
            const int cost = forward_.g(node) + backward_.g(node);
            if (!meeting_ || cost < meeting_->cost) {
                meeting_ = {place, cost};
            }
        }
    }

    void expand(Side& side) {
        const Side::Entry best = side.take().value();
        const Point place = places_.place_of(best.node);
        const bool from_goal = &side == &backward_;
        observer_.taken(place, from_goal);
        expanded_ += place == query_.goal ? 0 : 1;

        for (const Way way : places_.ways(place)) {
            // The cat walks the backward half the other way, and pays for the tile that it enters.
            const int g = best.g + cost_to_enter(places_.at(from_goal ? place : way.to));
            if (side.improves(places_.index_of(way.to), g)) {
                open(side, way.to, way.back, g);
            }
        }
    }

    Route route_through(Meeting meeting) const {
        Route route = trace_back(places_, {query_.start, meeting.place}, [this](Point place) {
            return forward_.came_by(places_.index_of(place));
        });
        for (Point place = meeting.place; place != query_.goal;) {
            route.moves.push_back(backward_.came_by(places_.index_of(place)));
            place = places_.way(place, route.moves.back()).to;
        }
        route.cost = meeting.cost;
        return route;
    }

    Places places_;
    const Query& query_;
    Observer& observer_;
    Side forward_;
    Side backward_;
    std::optional<Meeting> meeting_;
    int expanded_ = 0;
};

template <class Observer>
Solution bidirectional(Places places, const Query& query, Observer& observer) {
    return BidirectionalSearch<Observer>(places, query, observer).run();
}

}  // namespace catmaze
