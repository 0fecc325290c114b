#pragma once

#include "game/screens/boards/ghost.hpp"
#include "game/screens/replay/replay_player.hpp"

namespace catmaze {

/// A run over the paw prints of the A* route, so that every detour stands out.
class RunReplayPlayer final : public ReplayPlayer {
public:
    RunReplayPlayer(Settings settings, const Puzzle& puzzle, SharedReplay replay);

    void advance(const Input& input, int speed) override;
    bool ended() const override {
        return !walker_.playback().next_tick() && !walker_.motion().sliding();
    }
    void rewind() override;
    void describe(Hud& hud) const override { hud.describe(run()); }
    void lay_out(Ui& ui, Box room) override { board_.place(ui, room, style_of(puzzle_)); }
    bool has_routes() const override { return route_ != nullptr; }
    void draw(Canvas& canvas, bool routes, double between_ticks) const override;
    PlayBoard& board() override { return board_; }

    const Run& run() const { return walker_.playback().run(); }

private:
    Settings settings_;
    Puzzle puzzle_;
    SharedReplay replay_;
    std::unique_ptr<Guide> route_;
    Ghost walker_;
    PlayBoard board_;
    int clock_;
};

}  // namespace catmaze
