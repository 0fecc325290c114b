#pragma once

#include <optional>
#include <vector>

#include "game/maze/basics/flood.hpp"
#include "game/rules/basics/turn_rules.hpp"

namespace catmaze {

/// The h of a level's search: a cost that the rest of the level cannot be won for less than.
///
/// Manhattan distance will not do, since one move may slide across the level or jump through a
/// box. Distances are measured instead in an easier level, which has every move of the real one and
/// more: the doors are open, the flaps swing both ways, there is no dog, and a slide may stop
/// anywhere. No real move lowers h by more than it costs, so A* closes each position only once.
class LevelHeuristic {
public:
    explicit LevelHeuristic(const TurnRules& rules);

    /// Empty if even the easier level cannot be won from here.
    std::optional<int> operator()(const Position& position);

private:
    void add_moves_from(Point place);
    int distance(Point from, Point to);
    Flood<int> distances_to(Point target) const;

    const TurnRules& rules_;
    const Grid& grid_;
    std::vector<Point> fish_;
    // Both are by the grid's index. The distances to a tile are found when they are first needed.
    std::vector<std::vector<int>> ways_in_;
    std::vector<std::optional<Flood<int>>> distances_;
};

}  // namespace catmaze
