#include "game/screens/lab/race.hpp"

#include "game/rules/run/puzzle.hpp"

namespace catmaze {

void Race::choose(Side side, const std::optional<SearchChoice>& choice) {
    choices_[static_cast<std::size_t>(side)] = choice;
    task_.reset();
    stale_ = true;
}

void Race::maze_replaced() {
    task_.reset();
    results_ = {};
    stale_ = true;
}

bool Race::update(const Maze& maze) {
    if (task_) {
        if (!task_->finished()) {
            return false;
        }
        results_ = std::exchange(task_, nullptr)->take();
        return true;
    }
    if (!std::exchange(stale_, false)) {
        return false;
    }
    if (!is_slow_to_search(maze.grid.size())) {
        results_ = run(choices_, maze, {});
        return true;
    }
    task_ = std::make_unique<engine::Task<Results>>(
        [choices = choices_, maze = Maze(maze)](const engine::Cancellation& cancellation) {
            return run(choices, maze, [&cancellation](Work, double) { cancellation.check(); });
        });
    return false;
}

int Race::length() const {
    const auto& [left, right] = results_.stories;
    return left ? std::max(left->length(), right->length()) : 0;
}

Race::Results Race::run(const Choices& choices, const Maze& maze, const Progress& progress) {
    Results results;
    auto& [left, right] = results.stories;
    right = std::make_shared<const SearchStory>(
        choices[1].value_or(choices[0].value_or(SearchChoice{})), maze, progress);
    left = choices[0] && choices[1]
               ? std::make_shared<const SearchStory>(*choices[0], maze, progress)
               : right;

    const SearchRecording& search = right->search();
    if (left != right && search.has_steps()) {
        results.parting_step = first_difference(left->search(), search);
    }
    const Solution best =
        always_cheapest(search.solver(), search.query())
            ? search.solution()
            : solve(default_solver(), maze.grid, {maze.start, maze.goal}, progress);
    if (best.route) {
        results.lowest_cost = best.route->cost;
    }
    return results;
}

}  // namespace catmaze
