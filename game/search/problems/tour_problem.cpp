#include "game/search/problems/tour_problem.hpp"

#include <algorithm>

#include "game/maze/basics/limits.hpp"

namespace catmaze {

TourProblem::TourProblem(const Maze& maze, const SearchChoice& choice)
    : places_(problem_of_places(maze, choice)),
      goals_(places_->goals()),
      all_seen_((1U << goals_.size()) - 1) {
    arrive(places_->starts().front(), 0);
    if (choice.heuristic_on(maze) == Heuristic::Own) {
        work_out_best_tours();
    }
}

int TourProblem::size() const {
    // The last expansion may pass the limit by as many edges as a place can have.
    const std::int64_t all = std::int64_t{places_->size()} * (all_seen_ + 1);
    return static_cast<int>(std::min<std::int64_t>(all, most_tour_states + most_road_places));
}

SearchState TourProblem::state_of(int node) const {
    return {places_->state_of(nodes_[node].place).place,
            static_cast<std::uint16_t>(nodes_[node].seen)};
}

Cost TourProblem::estimate(int node) const {
    const auto [place, seen] = nodes_[node];
    if (!best_tours_.empty()) {
        const Cost best = best_tour_from(place, seen);
        return best < no_way ? places_->estimator().weighted(best) : 0;
    }
    Cost farthest = 0;
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        if ((seen >> goal & 1U) == 0) {
            farthest = std::max(farthest, places_->guess(place, goals_[goal]));
        }
    }
    return places_->estimator().weighted(farthest);
}

void TourProblem::list_edges(int node, std::optional<int> /*parent*/, std::vector<Edge>& edges) {
    const State here = nodes_[node];
    edges.clear();
    if (!best_tours_.empty() && best_tour_from(here.place, here.seen) >= no_way) {
        return;
    }
    places_->list_edges(here.place, std::nullopt, edges);
    for (Edge& edge : edges) {
        edge.to = arrive(edge.to, here.seen);
    }
}

int TourProblem::arrive(int place, unsigned seen) {
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        seen |= goals_[goal] == place ? 1U << goal : 0U;
    }
    const auto [entry, is_new] = numbers_.try_emplace(
        std::uint64_t{seen} << 32U | static_cast<unsigned>(place), static_cast<int>(nodes_.size()));
    if (is_new) {
        nodes_.push_back({place, seen});
    }
    return entry->second;
}

/// Held and Karp's method: each tour is a first leg and a tour that has been worked out before.
void TourProblem::work_out_best_tours() {
    for (const int goal : goals_) {
        costs_to_goal_.push_back(places_->costs_to(std::array{goal}));
    }
    best_tours_.resize((all_seen_ + 1) * goals_.size());
    for (unsigned seen = all_seen_ - 1; seen > 0; --seen) {
        for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
            if ((seen >> goal & 1U) != 0) {
                best_tours_[seen * goals_.size() + goal] = best_tour_from(goals_[goal], seen);
            }
        }
    }
}

Cost TourProblem::best_tour_from(int place, unsigned seen) const {
    Cost best = seen == all_seen_ ? 0 : no_way;
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        if ((seen >> goal & 1U) == 0 && costs_to_goal_[goal].reached(place)) {
            best = std::min(best, costs_to_goal_[goal].cost(place) +
                                      best_tours_[(seen | 1U << goal) * goals_.size() + goal]);
        }
    }
    return best;
}

}  // namespace catmaze
