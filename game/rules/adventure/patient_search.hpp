#pragma once

#include <memory>

#include "engine/core/task.hpp"
#include "game/rules/adventure/level_search.hpp"

namespace catmaze {

/// Whether a level's search ends soon enough to be run within a frame.
bool is_quick_to_search(const TurnRules& rules);

/// A search of a level that never holds up a frame. A short one is done at once, and a longer one
/// goes on in the background until it ends or this is destroyed.
class PatientSearch {
public:
    PatientSearch(const TurnRules& rules, const Position& from);

    /// Gives the solution once, as soon as there is one.
    std::optional<LevelSolution> take();

private:
    std::optional<LevelSolution> quick_;
    std::unique_ptr<engine::Task<LevelSolution>> task_;
};

}  // namespace catmaze
