#pragma once

#include "game/screens/widgets/board/board.hpp"
#include "game/screens/widgets/board/side_panel.hpp"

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

    /// Fills in the panel's heading and figures, and places the board.
    virtual void lay_out(Ui& ui, SidePanel& panel) = 0;
    /// What the routes that it can show are called. Empty if it has none.
    virtual std::optional<Message> routes_label() const = 0;
    virtual void draw(Canvas& canvas, bool routes, double between_ticks) const = 0;
    virtual Board& board() = 0;
};

}  // namespace catmaze
