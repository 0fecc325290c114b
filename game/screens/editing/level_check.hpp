#pragma once

#include "game/app/jobs.hpp"
#include "game/app/screen.hpp"
#include "game/rules/adventure/level_search.hpp"
#include "game/rules/run/puzzle.hpp"

namespace catmaze {

/// Finds out whether a maze that is being drawn can be won, in the background if that takes long.
class LevelCheck {
public:
    LevelCheck(const Maze& maze, Jobs& jobs);

    /// Call once a tick. Returns true when the search has just ended.
    bool update();

    bool searching() const { return !solution_; }
    bool winnable() const { return solution_ && solution_->found(); }
    /// Empty unless it is winnable.
    const Plan& plan() const { return plan_; }
    const SearchResult& solution() const { return solution_.value(); }
    /// It is only for showing positions, and so has no par.
    const Puzzle& puzzle() const { return puzzle_; }

private:
    Puzzle puzzle_;
    std::optional<Job<SearchResult>> search_;
    std::optional<SearchResult> solution_;
    Plan plan_;
};

}  // namespace catmaze
