#include "game/player/save_data.hpp"

#include <algorithm>
#include <utility>

#include "engine/core/choices.hpp"

namespace catmaze {

const Player* SaveData::find(PlayerId id) const {
    if (const auto index = engine::index_in(players, id, &Player::id)) {
        return &players[*index];
    }
    return removed && removed->id == id ? &*removed : nullptr;
}

Player* SaveData::find_present(PlayerId id) {
    const auto index = engine::index_in(players, id, &Player::id);
    return index ? &players[*index] : nullptr;
}

const Player& SaveData::player() const {
    return players[engine::index_in(players, current, &Player::id).value_or(0)];
}

void SaveData::add(const Player& player) {
    if (find_present(player.id) == nullptr && !is_full()) {
        players.push_back(player);
    }
}

void SaveData::remove(PlayerId id) {
    const Player* const leaving = find_present(id);
    if (leaving == nullptr || players.size() == 1) {
        return;
    }
    if (removed) {
        chase.forget(removed->id);
    }
    removed = *leaving;
    std::erase_if(players, [id](const Player& player) { return player.id == id; });
    current = player().id;
}

void SaveData::bring_back() {
    if (removed && !is_full()) {
        current = removed->id;
        add(*std::exchange(removed, std::nullopt));
    }
}

void SaveData::add_progress(const SaveData& copy) {
    for (const Player& earlier : copy.players) {
        if (Player* const own = find_present(earlier.id)) {
            own->add_progress(earlier);
        } else if (find(earlier.id) == nullptr) {
            add(earlier);
        }
    }
    for (const TopScore& entry : copy.chase.all()) {
        chase.add(entry);
    }
}

void SaveData::import_from(const SaveData& other) {
    const Machine before = std::exchange(machine, other.machine);
    machine.window = before.window;
    machine.fullscreen = before.fullscreen;

    for (Player imported : other.players) {
        const PlayerId their_id = imported.id;
        if (const std::optional<PlayerId> match = match_for(imported, other)) {
            imported.id = *match;
            find_present(*match)->settings = imported.settings;
            find_present(*match)->add_progress(imported);
        } else {
            while (find(imported.id) != nullptr) {
                imported.id = static_cast<PlayerId>(static_cast<int>(imported.id) + 1);
            }
            add(imported);
        }
        chase.adopt(other.chase, their_id, imported.id);
    }
}

bool SaveData::has_room_for(const SaveData& other) const {
    const auto is_new = [&](const Player& imported) { return !match_for(imported, other); };
    return std::ssize(players) + std::ranges::count_if(other.players, is_new) <= most_players;
}

std::optional<PlayerId> SaveData::match_for(const Player& imported, const SaveData& other) const {
    if (imported.name.empty() && other.players.size() == 1) {
        return player().id;
    }
    const auto index = engine::index_in(players, imported.name, &Player::name);
    return index ? std::optional{players[*index].id} : std::nullopt;
}

}  // namespace catmaze
