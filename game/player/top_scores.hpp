#pragma once

#include <optional>
#include <vector>

#include "game/player/player_id.hpp"
#include "game/rules/chase/chase_replay.hpp"

namespace catmaze {

/// A game of Chase, and who played it.
struct TopScore {
    SharedChaseReplay game;
    PlayerId player = PlayerId::First;
};

/// The household's ten best games of each style, and any more that an import has brought.
class TopScores {
public:
    static constexpr int places = 10;

    /// Puts a game in its place, and pushes out none. It is left out if it has no points, the bot
    /// played in it, or it is there already. Returns whether it went in.
    bool insert(const TopScore& entry);
    /// The same for a new game. It has to be among the ten best, and pushes out the last of a full
    /// table.
    void add(const TopScore& entry);
    /// Adds a game that has ended, and so is no longer `unfinished`.
    void finish(const TopScore& entry);
    /// Inserts the games that `their_id` has in another table, as those of `id`.
    void adopt(const TopScores& other, PlayerId their_id, PlayerId id);
    bool has_game_of(PlayerId player) const;

    /// The game being played, as it stood when it last scored. If the program is killed, its next
    /// start adds this.
    std::optional<TopScore> unfinished;

    /// Best first. Of equal scores the earlier is better.
    const std::vector<TopScore>& all() const { return entries_; }
    std::vector<TopScore> of(ChaseStyle style) const;
    /// From 1. Empty if the game is not in its table.
    std::optional<int> place_of(const SharedChaseReplay& game) const;

private:
    std::vector<TopScore> entries_;
};

}  // namespace catmaze
