#pragma once

#include <array>
#include <memory>

#include "game/app/jobs.hpp"
#include "game/rules/basics/side.hpp"
#include "game/search/recording/search_story.hpp"

namespace catmaze {

/// The searches behind the Lab's two panels. A large maze is searched in the background, and the
/// last results stay on show meanwhile.
class SearchPair {
public:
    /// A panel with no search of its own shows the route that the other finds.
    using Choices = std::array<std::optional<SearchChoice>, 2>;

    explicit SearchPair(const Choices& choices = {std::nullopt, SearchChoice{}})
        : choices_(choices) {}

    const std::optional<SearchChoice>& choice(Side side) const {
        return choices_[static_cast<std::size_t>(side)];
    }
    void choose(Side side, const std::optional<SearchChoice>& choice);
    /// Both panels go by the same rules.
    const SearchRules& rules() const { return (choices_[1] ? choices_[1] : choices_[0])->rules; }
    void set_rules(const SearchRules& rules);
    bool has_rivals() const { return choices_[0] && choices_[1]; }

    void maze_changed() { stale_ = true; }
    /// For a maze that the old results would not fit.
    void maze_replaced();

    /// Call once a tick. Returns true when new results have come. Choices are first fitted to the
    /// maze.
    bool update(const Maze& maze, Jobs& jobs);
    bool searching() const { return stale_ || job_; }

    /// Null until the first results.
    const SearchStory* story(Side side) const {
        return results_.stories[static_cast<std::size_t>(side)].get();
    }
    std::shared_ptr<const SearchStory> shared_story(Side side) const {
        return results_.stories[static_cast<std::size_t>(side)];
    }
    /// Why there are no results, if a search gave up.
    const std::optional<engine::Message>& fault() const { return results_.fault; }
    std::optional<double> lowest_cost() const { return results_.lowest_cost; }
    /// The first step at which two rivals take different tiles.
    std::optional<int> parting_step() const { return results_.parting_step; }
    int length() const;

private:
    struct Results {
        std::array<std::shared_ptr<const SearchStory>, 2> stories;
        std::optional<double> lowest_cost;
        std::optional<int> parting_step;
        std::optional<engine::Message> fault;
    };

    static Results run(const Choices& choices, const Maze& maze, const Progress& progress);

    Choices choices_;
    Results results_;
    std::optional<Job<Results>> job_;
    bool stale_ = true;
};

}  // namespace catmaze
