#pragma once

#include "game/scenes/chase/chase_pilots.hpp"
#include "game/scenes/chase/chase_stage.hpp"
#include "game/scenes/chase/score_keeper.hpp"
#include "game/scenes/start.hpp"
#include "game/scenes/wasd_offer.hpp"

namespace catmaze {

/// Playing a game of Chase.
class ChaseScene final : public Scene {
public:
    ChaseScene(Shell& shell, const ChaseSetup& setup, const Opening& opening = {});

    Transition update(const Input& input) override;
    Transition lay_out(Ui& ui) override;
    void draw_below(Canvas& canvas, double between_ticks) const override;
    Rest rest() const override { return Rest::none(); }
    Message window_title() const override { return screen_title(message("chase.title")); }

    /// A game that is left keeps its score so far.
    void leave() override { keeper_.finish(game_); }

    const ChaseGame& game() const { return game_; }
    const Board& board() const { return stage_.board(); }

private:
    Transition perform(Action action);
    Transition restart(ChaseCode code);
    Transition pause();

    Shell& shell_;
    ChaseGame game_;
    ChaseStage stage_;
    ChasePilots pilots_;
    WasdOffer offer_;
    ScoreKeeper keeper_;
    bool routes_;
    int ticks_to_settle_ = 0;
};

}  // namespace catmaze
