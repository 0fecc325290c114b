#pragma once

#include "game/rules/chase/chase_replay.hpp"
#include "game/scenes/result_card.hpp"
#include "game/scenes/shell.hpp"

namespace catmaze {

/// The end of a game of Chase: its score, its place, and one more go.
class ChaseOverScene final : public Scene {
public:
    /// `routes` is whether the dogs' routes were on show, for the next game.
    ChaseOverScene(Shell& shell, SharedChaseReplay game, bool routes)
        : shell_(shell), game_(std::move(game)), routes_(routes) {}

    Transition lay_out(Ui& ui) override;
    Transition update(const Input& input) override;
    void draw_above(Canvas& canvas, double between_ticks) const override;
    Rest rest() const override;
    bool is_dialog() const override { return true; }
    Message window_title() const override { return screen_title(message("over.title")); }

private:
    std::optional<int> place() const { return shell_.profile().chase().place_of(game_); }
    Message standing() const;

    Shell& shell_;
    SharedChaseReplay game_;
    bool routes_;
    ResultCard card_;
};

}  // namespace catmaze
