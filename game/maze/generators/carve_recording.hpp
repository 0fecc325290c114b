#pragma once

#include <vector>

#include "game/maze/generators/maze_code.hpp"
#include "game/maze/model/maze.hpp"

namespace catmaze {

/// All that a real generator did, with a maze that can be moved to any step of it.
class CarveRecording {
public:
    struct Step {
        CarveStep kind;
        Point place;  ///< The tile or the cell that it was at.

        std::size_t changes_made;
    };

    /// `code` has no loops and no mud.
    explicit CarveRecording(const MazeCode& code);

    /// The last step is the finished maze, with its entrance and exit.
    int length() const { return static_cast<int>(steps_.size()) + 1; }

    /// Empty at the very start and at the end.
    std::optional<Step> step_at(int step) const;

    /// Costs in proportion to the distance moved, since each change can be taken back.
    void seek(int step);
    const Board& board() const { return shown_.board(); }
    const Maze& result() const { return result_; }

private:
    class Recorder;

    /// Either a place changes, or a passage out of it opens.
    struct Change {
        Point place;
        Tile before;
        Tile after;
        std::optional<Way> passage;
    };

    void apply(const Change& change, bool forward);

    std::vector<Change> changes_;
    std::vector<Step> steps_;
    Maze result_;
    Maze shown_;
    std::size_t applied_ = 0;
};

}  // namespace catmaze
