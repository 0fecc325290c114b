#pragma once

#include "game/player/settings.hpp"
#include "game/screens/boards/hud.hpp"
#include "game/screens/boards/play_board.hpp"

namespace catmaze {

/// A recorded game of any mode, as the replay screen sees it.
class ReplayPlayer {
public:
    ReplayPlayer() = default;
    virtual ~ReplayPlayer() = default;
    ReplayPlayer(const ReplayPlayer&) = delete;
    ReplayPlayer& operator=(const ReplayPlayer&) = delete;

    /// Call once a tick. `speed` is how many times real time, and 0 while paused.
    virtual void advance(const Input& input, int speed) = 0;
    virtual bool ended() const = 0;
    virtual void rewind() = 0;

    virtual void describe(Hud& hud) const = 0;
    virtual void lay_out(Ui& ui, Box room) = 0;
    virtual bool has_routes() const = 0;
    virtual void draw(Canvas& canvas, bool routes, double between_ticks) const = 0;
    virtual PlayBoard& board() = 0;
};

}  // namespace catmaze
