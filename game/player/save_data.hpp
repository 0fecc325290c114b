#pragma once

#include <vector>

#include "game/player/player.hpp"
#include "game/player/top_scores.hpp"

namespace catmaze {

/// From this many on, no new player is made. More can still be imported, or brought back.
inline constexpr int most_players = 8;
inline constexpr int most_players_in_a_save = 250;

/// All that the game remembers about a household. Doing any of its changes twice is the same as
/// doing it once.
struct SaveData {
    Machine machine;
    std::vector<Player> players{Player{}};  ///< At least one of them is not removed.
    PlayerId current = PlayerId::First;
    TopScores chase;

    /// These are null if there is no such player.
    const Player* find(PlayerId id) const;
    Player* find(PlayerId id);
    const Player* find_called(std::string_view name) const;

    const Player& player() const;
    /// Those who are not removed.
    std::vector<const Player*> present() const;
    bool has_played(const Player& player) const;
    /// Whether the player has done nothing and chosen nothing, not even a name.
    bool is_blank(const Player& player) const;

    void add(const Player& player);
    /// Does nothing to the only player.
    void remove(PlayerId id);
    void bring_back(PlayerId id);

    /// Makes an identity out of `drawn` for each player who needs one.
    void give_identities(std::uint64_t drawn);

    /// Adds what a copy of this same save holds.
    void add_progress(const SaveData& copy);
};

}  // namespace catmaze
