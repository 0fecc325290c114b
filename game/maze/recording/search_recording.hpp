#pragma once

#include <array>
#include <limits>
#include <vector>

#include "game/maze/solvers/solver.hpp"

namespace catmaze {

/// 512 by 512 cells. Of a search through more tiles than this, only the end is kept.
inline constexpr std::int64_t most_recorded_tiles = std::int64_t{1025} * 1025;

enum class TileState : std::uint8_t { Unseen, Open, Closed, Current };

/// All that a real solver did, arranged so that any step can be looked up without replaying.
///
/// Step k is the moment after the solver has taken k tiles and opened their neighbours. Each entry
/// of the open list is kept with the steps at which it came and went, so the state at a step is a
/// matter of comparing numbers, and cannot depend on how that step was reached.
class SearchRecording {
public:
    SearchRecording(const Solver& solver, Places places, const Query& query,
                    const Progress& progress = {});

    const Solver& solver() const { return *solver_; }
    const Query& query() const { return query_; }
    /// Null for a maze of tiles.
    const Layout* layout() const { return layout_.get(); }
    /// The x and y by which a place is named.
    Point on_ground(Point place) const { return layout_ ? layout_->on_ground(place) : place; }
    const Solution& solution() const { return solution_; }

    /// False past `most_recorded_tiles`. There are then no steps, and every step shows the end.
    bool has_steps() const { return !newest_[0].empty(); }
    int steps() const { return static_cast<int>(taken_.size()); }

    TileState state_at(Point place, int step) const;
    /// Empty for a tile that has not been seen by then.
    std::optional<Visit> visit_at(Point place, int step) const;

    /// `step` is from 1 to `steps()`.
    const Visit& taken_at(int step) const { return entries_[taken_[step - 1]].visit; }
    int expanded_by(int step) const;
    int open_count(int step) const {
        return has_steps() ? open_counts_[std::min(step, steps())] : 0;
    }

    /// The first `most` of the open list, in the order in which they would be taken.
    std::vector<Visit> open_list(int step, std::size_t most) const;

    struct Opening {
        Visit now;
        std::optional<Visit> before;  ///< Set when the tile was open already, by a worse way.
    };
    std::vector<Opening> opened_at(int step) const;

private:
    class Recorder;
    static constexpr int none = -1;
    static constexpr int never = std::numeric_limits<int>::max();
    static constexpr std::size_t block_size = 256;

    struct Entry {
        Visit visit;
        int came;
        int went = never;
        int replaces = none;  ///< The entry for the same tile that this one improved on.
    };

    /// When a tile was first seen and when it was taken. A whole panel is drawn from these alone.
    struct Lifetime {
        int seen = never;
        int taken = never;
    };

    std::size_t tile_number(Point place) const {
        return static_cast<std::size_t>(place.y) * size_.width + place.x;
    }
    const Entry* entry_at(Point place, int step) const;

    const Solver* solver_;
    Query query_;
    Size size_;
    std::shared_ptr<const Layout> layout_;
    Solution solution_;

    std::vector<Entry> entries_;              ///< In the order in which they came.
    std::array<std::vector<int>, 2> newest_;  ///< By tile, for the forward and backward searches.
    std::vector<Lifetime> lifetimes_;         ///< By tile.
    std::vector<int> taken_;                  ///< The entry taken at each step.
    std::vector<int> open_counts_;
    std::vector<int> last_to_go_;  ///< By block of entries, so that `open_list` can skip most.
    int goal_step_ = never;
    std::vector<bool> closed_in_the_end_;  ///< In place of all the above, when there are no steps.
};

/// The first step at which two searches take different tiles, or one has stopped.
std::optional<int> first_difference(const SearchRecording& a, const SearchRecording& b);

}  // namespace catmaze
