#include "game/rules/hints/plan_guide.hpp"

namespace catmaze {

PlanGuide::PlanGuide(std::shared_ptr<const Maze> maze, const Plan* known)
    : rules_(std::move(maze)), position_(rules_.start()) {
    if (known != nullptr) {
        learn(position_, *known);
    }
}

void PlanGuide::follow(const Position& position) {
    if (std::exchange(position_, position) != position) {
        searching_ = false;
        lay_footprints();
    }
}

LongSearch PlanGuide::refresh() {
    if (route_status() != RouteStatus::Searching || searching_) {
        return {};
    }
    if (const std::optional<SearchResult> solution = solve_level_briefly(rules_, position_)) {
        learn(position_, *solution);
        return {};
    }
    searching_ = true;
    return [this, rules = rules_, from = position_](const Progress& progress) {
        return [this, from, solution = solve_level(rules, {from}, progress)] {
            learn(from, solution);
        };
    };
}

RouteStatus PlanGuide::route_status() const {
    if (position_.over()) {
        return position_.won() ? RouteStatus::Winnable : RouteStatus::Lost;
    }
    const auto found = advice_.find(position_.packed());
    return found == advice_.end() ? RouteStatus::Searching : found->second.route_status;
}

std::optional<Footprint> PlanGuide::footprint_at(Point place) const {
    const auto found = std::ranges::find(tiles_, place);
    if (found == tiles_.end()) {
        return std::nullopt;
    }
    return footprints_[found - tiles_.begin()];
}

void PlanGuide::learn(Position position, const SearchResult& solution) {
    if (!solution.found()) {
        advice_[position.packed()] = {solution.gave_up ? RouteStatus::Unknown : RouteStatus::Lost};
        return;
    }
    learn(position, plan_of(*solution.route));
}

void PlanGuide::learn(Position position, const Plan& plan) {
    for (const Command turn : plan.turns) {
        advice_[position.packed()] = {RouteStatus::Winnable, turn};
        position = rules_.play(position, turn).after;
    }
    lay_footprints();
}

void PlanGuide::lay_footprints() {
    turns_.clear();
    tiles_.clear();
    footprints_.clear();
    if (route_status() != RouteStatus::Winnable) {
        return;
    }

    // A tile shows what the plan does there first. Once the plan has come back to a tile, the rest
    // is faint, so that the bold prints are always one trail with no fork.
    bool crossed = false;
    const auto stamp = [&](Point place, Command turn) {
        if (footprint_at(place)) {
            crossed = true;
        } else {
            tiles_.push_back(place);
            footprints_.push_back({turn, crossed});
        }
    };
    for (Position position = position_; !position.won();) {
        const Command turn = advice_.at(position.packed()).turn;
        const Outcome outcome = rules_.play(position, turn);
        turns_.push_back(turn);
        stamp(outcome.from(), turn);
        for (Point place = outcome.from(); manhattan(place, outcome.to()) > 1;) {
            place = place + *outcome.direction;
            stamp(place, turn);
        }
        position = outcome.after;
    }
}

}  // namespace catmaze
