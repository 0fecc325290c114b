#pragma once

#include <memory>
#include <vector>

#include "engine/core/message.hpp"
#include "game/rules/cat.hpp"
#include "game/rules/run.hpp"

namespace catmaze {

/// A run, finished or not, as it is stored: its maze and its timed commands.
struct Replay {
    MazeSource source;
    Cat cat = Cat::Silver;
    std::vector<TimedCommand> commands;
    Score score;  ///< What the commands are said to achieve.
};

using SharedReplay = std::shared_ptr<const Replay>;

Replay record(const Run& run, Cat cat);

/// Applies all of a replay at once, to carry on from where it stops.
Run resume(const Puzzle& puzzle, const Replay& replay);

/// A game keeps only the commands that its rules accept, at the times that they accept. This names
/// the first of `stated` that is not in `kept`.
std::optional<engine::Message> find_refused(const std::vector<TimedCommand>& stated,
                                            const std::vector<TimedCommand>& kept);

/// Plays a replay through the rules. Returns why it is not the win that it claims, if it is not.
std::optional<engine::Message> find_fault(const Puzzle& puzzle, const Replay& replay);

/// Feeds a replay's commands to a run of its own, each at its time.
class Playback {
public:
    Playback(const Puzzle& puzzle, SharedReplay replay)
        : replay_(std::move(replay)), run_(puzzle) {}

    /// Applies the next command, if it is due by `tick`.
    std::optional<Outcome> step(int tick);

    /// When the next command is due. Empty at the end.
    std::optional<int> next_tick() const;

    const Run& run() const { return run_; }
    const Replay& replay() const { return *replay_; }

private:
    SharedReplay replay_;
    Run run_;
    std::size_t next_ = 0;
};

}  // namespace catmaze
