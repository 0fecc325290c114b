#pragma once

#include <vector>

#include "game/maze/generators/maze_code.hpp"

namespace catmaze {

/// All that a real generator did, with a grid that can be moved to any step of it.
class CarveRecording {
public:
    struct Step {
        CarveStep kind;
        Point cell;
        std::size_t changes_made;
    };

    explicit CarveRecording(const MazeCode& code);

    /// The last step is the finished maze, with its entrance and exit.
    int length() const { return static_cast<int>(steps_.size()) + 1; }

    /// Empty at the very start and at the end.
    std::optional<Step> step_at(int step) const;

    /// Costs in proportion to the distance moved, since each change can be taken back.
    void seek(int step);
    const Grid& grid() const { return grid_; }
    const Maze& result() const { return result_; }

private:
    class Recorder;

    struct Change {
        Point place;
        Tile before;
        Tile after;
    };

    Maze record(const MazeCode& code);

    std::vector<Change> changes_;
    std::vector<Step> steps_;
    Grid grid_;
    std::size_t applied_ = 0;
    Maze result_;
};

}  // namespace catmaze
