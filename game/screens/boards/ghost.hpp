#pragma once

#include "game/rules/run/replay.hpp"
#include "game/view/run_view.hpp"

namespace catmaze {

/// A cat that walks a recorded run: the star of a replay, or the rival on a replayed level.
class Ghost {
public:
    Ghost(const Puzzle& puzzle, SharedReplay replay)
        : playback_(puzzle, std::move(replay)),
          motion_(playback_.run().board(), playback_.run().position()) {}

    /// Call once a tick with the time in the recording, which runs at `speed` times real time.
    void advance_to(int tick, int speed = 1);

    const Playback& playback() const { return playback_; }
    const TurnMotion& motion() const { return motion_; }
    CatOnBoard on_board(Outfit outfit) const { return {{playback_.replay().cat, outfit}, motion_}; }

private:
    Playback playback_;
    TurnMotion motion_;
};

}  // namespace catmaze
