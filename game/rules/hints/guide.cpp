#include "game/rules/hints/guide.hpp"

#include "game/rules/hints/plan_guide.hpp"
#include "game/rules/hints/route_guide.hpp"

namespace catmaze {

std::unique_ptr<Guide> guide_for(const Puzzle& puzzle) {
    if (puzzle.plan) {
        return std::make_unique<PlanGuide>(puzzle.maze, puzzle.plan.get());
    }
    return std::make_unique<RouteGuide>(puzzle);
}

}  // namespace catmaze
