#pragma once

#include <vector>

#include "game/rules/adventure/level_search.hpp"
#include "game/rules/classic/hiding.hpp"
#include "game/rules/run/campaign.hpp"
#include "game/search/search.hpp"

namespace catmaze {

/// A maze that is ready to play.
struct Puzzle {
    MazeSource source;
    std::shared_ptr<const Maze> maze;
    std::shared_ptr<const Route> best;  ///< A level has a `plan` instead.
    std::shared_ptr<const Plan> plan;
    std::vector<Hidden> hidden;
    bool has_mud = false;
    std::uint64_t serial = 0;  ///< Tells puzzles apart in caches.

    const Campaign& campaign() const { return campaign_of(source); }
    const PlayStyle& style() const { return campaign().style; }
    int best_cost() const { return plan ? plan->cost : static_cast<int>(best->cost); }

    /// Pieces come and go, so a ghost, or a route from the start, would not fit the board later on.
    bool board_changes() const { return maze->is_level(); }
    /// Whether there is known to be only one way between any two tiles.
    bool is_perfect() const { return source.code() != nullptr && source.code()->loops == 0; }
};

/// Makes the maze and finds its best route. Empty if it has none. Throws an `Error` if the search
/// of a level gives up.
std::optional<Puzzle> prepare(const MazeSource& source, const Progress& progress = {});

/// The same in steps, because designing a daily puzzle can take longer than a page may stand still.
class PuzzleMaker {
public:
    explicit PuzzleMaker(MazeSource source);

    /// Returns the puzzle once it is ready. Throws an `Error` if it has no route.
    std::optional<Puzzle> step(const Progress& progress);

private:
    MazeSource source_;
    std::optional<LevelDesigner> designer_;
};

}  // namespace catmaze
