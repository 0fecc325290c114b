#include "game/screens/editing/level_check.hpp"

namespace catmaze {
namespace {

Puzzle unsolved_puzzle(const Maze& maze) {
    const auto shared = std::make_shared<const Maze>(maze);
    return {.source = {NamedMaze{"", shared}},
            .maze = shared,
            .plan = std::make_shared<const Plan>(),
            .serial = system_seed()};
}

Job<SearchResult> start_search(const TurnRules& rules, Jobs& jobs) {
    if (std::optional<SearchResult> solution = solve_level_briefly(rules, rules.start())) {
        return Job(std::move(*solution));
    }
    return jobs.start(Pace::Slow, [rules](const Progress& progress) {
        return solve_level(rules, {rules.start()}, progress);
    });
}

}  // namespace

LevelCheck::LevelCheck(const Maze& maze, Jobs& jobs)
    : puzzle_(unsolved_puzzle(maze)), search_(start_search(TurnRules(puzzle_.maze), jobs)) {
    update();
}

bool LevelCheck::update() {
    if (!searching()) {
        return false;
    }
    solution_ = take_if_finished(search_);
    if (winnable()) {
        plan_ = plan_of(*solution_->route);
    }
    return solution_.has_value();
}

}  // namespace catmaze
