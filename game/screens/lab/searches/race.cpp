#include "game/screens/lab/searches/race.hpp"

#include "game/rules/run/puzzle.hpp"

namespace catmaze {

void Race::choose(Side side, const std::optional<SearchChoice>& choice) {
    choices_[static_cast<std::size_t>(side)] = choice;
    job_.reset();
    stale_ = true;
}

void Race::maze_replaced() {
    job_.reset();
    results_ = {};
    stale_ = true;
}

bool Race::update(const Maze& maze, Jobs& jobs) {
    if (!job_ && std::exchange(stale_, false)) {
        job_ = jobs.start(slow_if(is_slow_to_search(maze.places().extent())),
                          [choices = choices_, maze = Maze(maze)](const Progress& progress) {
                              return run(choices, maze, progress);
                          });
    }
    std::optional<Results> results = take_if_finished(job_);
    if (results) {
        results_ = std::move(*results);
    }
    return results.has_value();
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
            : solve(default_solver(), maze.places(), {maze.start, maze.goal}, progress);
    if (best.route) {
        results.lowest_cost = best.route->cost;
    }
    return results;
}

}  // namespace catmaze
