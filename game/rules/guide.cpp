#include "game/rules/guide.hpp"

#include "game/rules/adventure/plan_guide.hpp"
#include "game/rules/route_guide.hpp"

namespace catmaze {

std::unique_ptr<Guide> guide_for(const Puzzle& puzzle) {
    if (puzzle.plan) {
        return std::make_unique<PlanGuide>(puzzle.maze, puzzle.plan.get());
    }
    return std::make_unique<RouteGuide>(puzzle);
}

}  // namespace catmaze
