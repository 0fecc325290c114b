#pragma once

#include <unordered_map>

#include "game/rules/hints/guide.hpp"

namespace catmaze {

/// The guide for a level. It remembers what each search found, for every position along the plan,
/// so following the plan or undoing needs no search.
class PlanGuide final : public Guide {
public:
    /// `known` is a cheapest plan from the start, or null.
    PlanGuide(std::shared_ptr<const Maze> maze, const Plan* known);

    void follow(const Position& position) override;
    LongSearch refresh() override;
    RouteStatus route_status() const override;
    std::optional<Footprint> footprint_at(Point place) const override;
    std::span<const Command> turns() const override { return turns_; }
    std::span<const Point> tiles() const override { return tiles_; }

private:
    struct Advice {
        RouteStatus route_status = RouteStatus::Lost;
        Command turn = Command::Wait;
    };

    void learn(Position position, const SearchResult& solution);
    void learn(Position position, const Plan& plan);
    void lay_footprints();

    TurnRules rules_;
    Position position_;
    std::unordered_map<std::uint64_t, Advice> advice_;  ///< By packed position.
    bool searching_ = false;                            ///< From `position_`.
    std::vector<Command> turns_;
    std::vector<Point> tiles_;
    std::vector<Footprint> footprints_;  ///< One for each of `tiles_`.
};

}  // namespace catmaze
