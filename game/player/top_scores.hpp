#pragma once

#include "game/rules/chase/chase_replay.hpp"

namespace catmaze {

/// The ten best games of each style.
class TopScores {
public:
    static constexpr int places = 10;

    /// A game is left out if it has no points, the bot played in it, or it is there already.
    void add(const SharedChaseReplay& game);

    /// Adds a game that has ended, and so is no longer `unfinished`.
    void finish(const SharedChaseReplay& game);

    /// The game being played, as it stood when it last scored, or null. If the program is killed,
    /// its next start adds this.
    SharedChaseReplay unfinished;

    /// Best first. Of equal scores the earlier is better.
    const std::vector<SharedChaseReplay>& all() const { return games_; }
    std::vector<SharedChaseReplay> of(ChaseStyle style) const;

    /// From 1. Empty if the game is not in its table.
    std::optional<int> place_of(const SharedChaseReplay& game) const;

private:
    std::vector<SharedChaseReplay> games_;
};

}  // namespace catmaze
