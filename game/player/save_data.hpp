#pragma once

#include <optional>
#include <vector>

#include "game/player/player.hpp"
#include "game/player/top_scores.hpp"

namespace catmaze {

inline constexpr int most_players = 8;

/// All that the game remembers about a household. Doing any of its changes twice is the same as
/// doing it once.
struct SaveData {
    Machine machine;
    std::vector<Player> players{Player{}};  ///< Never empty.
    PlayerId current = PlayerId::First;
    std::optional<Player> removed;  ///< The last one to be removed, who can still be brought back.
    TopScores chase;

    /// Both are null if there is no such player. Only the first looks for a removed one too.
    const Player* find(PlayerId id) const;
    Player* find_present(PlayerId id);

    const Player& player() const;
    bool is_full() const { return std::ssize(players) >= most_players; }

    /// Does nothing if the household is full.
    void add(const Player& player);
    /// Does nothing to the only player.
    void remove(PlayerId id);
    void bring_back();

    /// Adds what a copy of this same save holds.
    void add_progress(const SaveData& copy);

    /// Players of the same name are merged, and the others join. A lone player without a name is
    /// merged with the current one. The window stays as it is.
    void import_from(const SaveData& other);
    bool has_room_for(const SaveData& other) const;

private:
    std::optional<PlayerId> match_for(const Player& imported, const SaveData& other) const;
};

}  // namespace catmaze
