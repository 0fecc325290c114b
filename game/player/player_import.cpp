#include "game/player/player_import.hpp"

#include <algorithm>

#include <fmt/core.h>

#include "engine/core/text/fingerprint.hpp"
#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

const Player* holder_of(const SaveData& data, const std::string& identity) {
    const auto found = std::ranges::find_if(
        data.players, [&identity](const Player& one) { return one.identities.contains(identity); });
    return found != data.players.end() ? &*found : nullptr;
}

/// The same player in another save, or null.
const Player* known_in(const SaveData& other, const Player& player) {
    for (const std::string& identity : player.identities) {
        if (const Player* const holder = holder_of(other, identity)) {
            return holder;
        }
    }
    return nullptr;
}

/// A new installation, which takes on the first player who arrives.
bool is_unused(const SaveData& data) {
    return data.players.size() == 1 && data.is_blank(data.player());
}

std::string with_number(std::string name, int number) {
    const std::string ending = fmt::format(" {}", number);
    while (engine::count_characters(name + ending) > most_letters_in_a_name) {
        engine::drop_last_character(name);
    }
    return name + ending;
}

/// Their own name if it is free here, and otherwise one that nobody in either save has.
std::string free_name(const SaveData& here, const SaveData& file, const Player& arriving,
                      const engine::Strings& strings) {
    if (here.find_called(strings.text(arriving.label())) == nullptr) {
        return arriving.name;
    }
    for (int number = 2;; ++number) {
        std::string name = arriving.name.empty()
                               ? strings.text(engine::message("players.numbered", number))
                               : with_number(arriving.name, number);
        if (here.find_called(name) == nullptr && file.find_called(name) == nullptr) {
            return name;
        }
    }
}

/// It follows from the identity, so two windows that import one file agree on it.
PlayerId free_id(const SaveData& here, const Player& arriving) {
    std::uint64_t number = engine::fingerprint(*arriving.identities.begin());
    while (here.find(id_drawn_from(number)) != nullptr) {
        ++number;
    }
    return id_drawn_from(number);
}

/// Who `arriving` is here. If they are nobody yet, they join without their progress.
Player& counterpart(SaveData& here, const SaveData& file, const Player& arriving,
                    const SamePlayers& answers, const engine::Strings& strings) {
    if (const Player* const known = known_in(here, arriving)) {
        return *here.find(known->id);
    }
    if (answers.contains(arriving.id) && here.find(answers.at(arriving.id)) != nullptr) {
        return *here.find(answers.at(arriving.id));
    }
    if (is_unused(here) && !arriving.removed) {
        here.players.front().settings = arriving.settings;
        return here.players.front();
    }
    return here.players.emplace_back(Player{.id = free_id(here, arriving),
                                            .name = free_name(here, file, arriving, strings),
                                            .settings = arriving.settings,
                                            .removed = arriving.removed});
}

void merge(const SaveData& here, Player& own, const Player& arriving) {
    own.add_progress(arriving);
    own.removed = own.removed && arriving.removed;
    if (own.name.empty() && here.find_called(arriving.name) == nullptr) {
        own.name = arriving.name;
    }
    for (const std::string& identity : arriving.identities) {
        if (holder_of(here, identity) == nullptr) {
            own.identities.insert(identity);
        }
    }
}

/// The window stays as it is, because it belongs to this screen.
void take_machine_if_unset(Machine& own, Machine other) {
    other.window = own.window;
    other.fullscreen = own.fullscreen;
    if (own == Machine{.fullscreen = own.fullscreen, .window = own.window}) {
        own = other;
    }
}

}  // namespace

std::vector<Player> lookalikes(const SaveData& here, const SaveData& file, const Player& arriving,
                               const SamePlayers& answers) {
    std::vector<Player> found;
    if (file.is_blank(arriving) || known_in(here, arriving) != nullptr) {
        return found;
    }
    for (const Player& own : here.players) {
        const bool is_spoken_for =
            known_in(file, own) != nullptr ||
            std::ranges::count(answers, own.id, &SamePlayers::value_type::second) > 0;
        const bool is_alike =
            own.name.empty() || arriving.name.empty() || own.is_called(arriving.name);
        if (is_alike && !is_spoken_for && !here.is_blank(own)) {
            found.push_back(own);
        }
    }
    return found;
}

void import_players(SaveData& here, const SaveData& file, const SamePlayers& answers,
                    const std::string& language) {
    const engine::Strings strings(language);
    const bool was_unused = is_unused(here);
    SamePlayers ids;
    for (const Player& arriving : file.players) {
        if (!file.is_blank(arriving)) {
            Player& own = counterpart(here, file, arriving, answers, strings);
            merge(here, own, arriving);
            ids[arriving.id] = own.id;
            here.chase.adopt(file.chase, arriving.id, own.id);
        }
    }
    for (const TopScore& entry : file.chase.all()) {
        here.chase.insert({entry.game, PlayerId::Nobody});
    }
    if (was_unused) {
        take_machine_if_unset(here.machine, file.machine);
        here.current = ids.contains(file.current) ? ids.at(file.current) : here.current;
    }
}

}  // namespace catmaze
