#pragma once

#include "game/rules/chase/chase_replay.hpp"
#include "game/screens/common/result_card.hpp"

namespace catmaze {

/// The end of a game of Chase: its score, its place, and one more go.
class ChaseOverScreen final : public DialogScreen {
public:
    /// `routes` is whether the dogs' routes were on show, for the next game.
    ChaseOverScreen(AppServices& app, SharedChaseReplay game, bool routes,
                    std::array<int, 2> tallies)
        : DialogScreen("over.title"),
          app_(app),
          game_(std::move(game)),
          routes_(routes),
          tallies_(tallies) {}

    Transition lay_out(Ui& ui) override;
    Transition update(const Input& input) override;
    void draw_above(Canvas& canvas, double between_ticks) const override;
    IdleTime idle_time() const override;

private:
    std::optional<int> place() const;
    Message standing() const;

    AppServices& app_;
    SharedChaseReplay game_;
    bool routes_;
    std::array<int, 2> tallies_;
    ResultCard card_;
};

}  // namespace catmaze
