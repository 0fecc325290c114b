#include "game/player/save_data.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/choices.hpp"

namespace catmaze {

const Player* SaveData::find(PlayerId id) const {
    const auto index = engine::index_in(players, id, &Player::id);
    return index ? &players[*index] : nullptr;
}

Player* SaveData::find(PlayerId id) {
    const auto index = engine::index_in(players, id, &Player::id);
    return index ? &players[*index] : nullptr;
}

const Player* SaveData::find_called(std::string_view name) const {
    const auto found =
        std::ranges::find_if(players, [name](const Player& one) { return one.is_called(name); });
    return found != players.end() ? &*found : nullptr;
}

const Player& SaveData::player() const {
    const Player* const chosen = find(current);
    return chosen != nullptr && !chosen->removed ? *chosen : *present().front();
}

std::vector<const Player*> SaveData::present() const {
    std::vector<const Player*> found;
    for (const Player& one : players) {
        if (!one.removed) {
            found.push_back(&one);
        }
    }
    return found;
}

bool SaveData::has_played(const Player& player) const {
    return player.classic.reached > 1 || player.classic.has_moves() ||
           player.adventure.has_moves() || !player.adventure.won.empty() ||
           !player.lessons_done.empty() || chase.has_game_of(player.id);
}

bool SaveData::is_blank(const Player& player) const {
    const Settings untouched{.asked_if_little = player.settings.asked_if_little};
    return !has_played(player) && player.name.empty() && player.settings == untouched;
}

void SaveData::add(const Player& player) {
    if (find(player.id) == nullptr) {
        players.push_back(player);
    }
}

void SaveData::remove(PlayerId id) {
    if (Player* const leaving = find(id); leaving != nullptr && present().size() > 1) {
        leaving->removed = true;
        current = player().id;
    }
}

void SaveData::bring_back(PlayerId id) {
    if (Player* const returning = find(id)) {
        returning->removed = false;
        current = id;
    }
}

// A blank player gets none. Or else all the children whose devices had imported one would count as
// the same child.
void SaveData::give_identities(std::uint64_t drawn) {
    for (Player& one : players) {
        if (one.identities.empty() && !is_blank(one)) {
            one.identities.insert(
                fmt::format("{:016x}", drawn + static_cast<std::uint64_t>(one.id)));
        }
    }
}

void SaveData::add_progress(const SaveData& copy) {
    for (const Player& earlier : copy.players) {
        if (Player* const own = find(earlier.id)) {
            own->add_progress(earlier);
            own->identities.insert(earlier.identities.begin(), earlier.identities.end());
        } else {
            add(earlier);
        }
    }
    for (const TopScore& entry : copy.chase.all()) {
        chase.insert(entry);
    }
}

}  // namespace catmaze
