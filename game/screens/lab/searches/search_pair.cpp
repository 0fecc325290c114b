#include "game/screens/lab/searches/search_pair.hpp"

#include "game/rules/run/puzzle.hpp"

namespace catmaze {

void SearchPair::choose(Side side, const std::optional<SearchChoice>& choice) {
    choices_[static_cast<std::size_t>(side)] = choice;
    job_.reset();
    stale_ = true;
}

void SearchPair::set_rules(const SearchRules& rules) {
    for (const Side side : both_sides) {
        if (std::optional<SearchChoice> changed = choice(side)) {
            changed->rules = rules;
            choose(side, changed);
        }
    }
}

void SearchPair::maze_replaced() {
    job_.reset();
    results_ = {};
    stale_ = true;
}

bool SearchPair::update(const Maze& maze, Jobs& jobs) {
    if (!job_ && std::exchange(stale_, false)) {
        for (std::optional<SearchChoice>& choice : choices_) {
            choice = choice ? std::optional{fitted_to(*choice, maze)} : std::nullopt;
        }
        constexpr int most_goals_toured_at_once = 8;
        const bool is_long_tour =
            rules().all_goals && std::ssize(maze.goals) > most_goals_toured_at_once;
        job_ = jobs.start(slow_if(is_long_tour || is_slow_to_search(maze.board().size())),
                          [choices = choices_, maze = Maze(maze)](const Progress& progress) {
                              try {
                                  return run(choices, maze, progress);
                              } catch (const engine::Error& error) {
                                  return Results{.fault = error.message()};
                              }
                          });
    }
    std::optional<Results> results = take_if_finished(job_);
    if (results) {
        results_ = std::move(*results);
    }
    return results.has_value();
}

int SearchPair::length() const {
    const auto& [left, right] = results_.stories;
    return left ? std::max(left->length(), right->length()) : 0;
}

SearchPair::Results SearchPair::run(const Choices& choices, const Maze& maze,
                                    const Progress& progress) {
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
    results.lowest_cost = search.choice().is_sure_on(maze)
                              ? search.result().cost()
                              : catmaze::lowest_cost(maze, search.choice().rules, progress);
    return results;
}

}  // namespace catmaze
