#pragma once

#include <memory>
#include <vector>

#include "engine/core/text/message.hpp"
#include "game/rules/basics/cat.hpp"
#include "game/rules/run/run.hpp"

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

int stars_for(const Replay& replay);

/// More stars win, then the smaller detour, then the quicker pace.
bool beats(const Replay& challenger, const Replay& holder);

/// Applies all of a replay at once, to carry on from where it stops.
Run resume(const Puzzle& puzzle, const Replay& replay);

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
