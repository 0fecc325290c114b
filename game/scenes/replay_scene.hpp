#pragma once

#include "game/scenes/board.hpp"
#include "game/scenes/ghost.hpp"

namespace catmaze {

/// Shows a recorded run over the paw prints of the A* route, so that every detour stands out.
class ReplayScene final : public Scene {
public:
    ReplayScene(Shell& shell, const Puzzle& puzzle, SharedReplay replay);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    Rest rest() const override;
    Message window_title() const override { return screen_title(message("replay.title")); }

    const Run& run() const { return walker_.playback().run(); }

private:
    Transition perform(Action action);
    bool ended() const { return !walker_.playback().next_tick() && !walker_.motion().sliding(); }
    void rewind();

    Shell& shell_;
    Puzzle puzzle_;
    SharedReplay replay_;
    std::unique_ptr<Guide> route_;
    Ghost walker_;
    Board board_;
    int clock_ = 0;
    int speed_ = 1;
    bool paused_ = false;
};

}  // namespace catmaze
