#pragma once

#include "game/scenes/ghost.hpp"
#include "game/scenes/level_strip.hpp"
#include "game/scenes/play_input.hpp"
#include "game/scenes/run_keeper.hpp"
#include "game/scenes/start.hpp"
#include "game/scenes/wasd_offer.hpp"

namespace catmaze {

/// Leading the cat through one maze.
class PlayScene final : public Scene {
public:
    PlayScene(Shell& shell, const Puzzle& puzzle, const Opening& opening);

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    Rest rest() const override;
    Message window_title() const override;
    void leave() override { keeper_.keep(run()); }

    const Attempt& attempt() const { return attempt_; }
    const Board& board() const { return board_; }
    const std::optional<Ghost>& ghost() const { return ghost_; }

private:
    const Run& run() const { return attempt_.run(); }
    Transition perform(Action action);
    Transition new_maze();
    Transition restart();
    Transition open_lab();
    Transition pause();
    void advance(const Input& input);
    void change_autoplay_speed(int by);
    void queue(Command command);
    bool is_level() const { return run().maze().is_level(); }

    Shell& shell_;
    Attempt attempt_;
    Board board_;
    PlayInput input_;
    WasdOffer offer_;
    LevelStrip strip_;
    RunKeeper keeper_;
    std::optional<Ghost> ghost_;
    bool entered_ = false;
    int ticks_since_catch_ = 0;
};

}  // namespace catmaze
