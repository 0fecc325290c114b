#include "game/files/save/migration.hpp"

#include "engine/core/text/text.hpp"
#include "game/maze/generators/generator.hpp"
#include "game/player/player_id.hpp"

namespace catmaze {
namespace {

/// Unsigned, as it would be if it had been parsed.
constexpr auto first_id = static_cast<unsigned>(PlayerId::First);

/// Takes these fields out of `object`, as an object of their own.
Json take_fields(Json& object, std::initializer_list<const char*> names) {
    Json taken = Json::object();
    for (const char* name : names) {
        if (object.contains(name)) {
            taken[name] = std::move(object[name]);
            object.erase(name);
        }
    }
    return taken;
}

bool holds(const Json& object, const char* name, Json::value_t type) {
    return object.contains(name) && object[name].type() == type;
}

/// 1.0.0 had no such switch, and whoever chose a generator there should go on getting it.
void settle_plain_mazes(Json& settings) {
    if (!settings.contains("plain_mazes") && holds(settings, "generator", Json::value_t::string)) {
        const Generator* const chosen =
            engine::find_named(all_generators(), text_field(settings, "generator"));
        settings["plain_mazes"] = chosen != nullptr && chosen != &default_generator();
    }
}

/// The first player stood at the top, with the machine's settings among their own.
Json take_first_player(Json& save) {
    Json player{{"id", first_id}, {"name", ""}};
    if (!holds(save, "id", Json::value_t::number_unsigned)) {
        save.erase("id");
    }
    player.update(
        take_fields(save, {"id", "name", "settings", "classic", "adventure", "lessons_done"}));
    if (holds(player, "settings", Json::value_t::object)) {
        settle_plain_mazes(player["settings"]);
        save["machine"] = take_fields(player["settings"], {"language", "volume", "music_volume",
                                                           "muted", "fullscreen", "window"});
    }
    return player;
}

void update_player(Json& player) {
    // `level` was the level last opened, which is never past the one reached.
    if (holds(player, "classic", Json::value_t::object)) {
        player["classic"].erase("level");
    }
    // A new player's id was drawn at random, and went with them into other saves. Low ones were
    // not.
    constexpr int lowest_drawn_id = 1000;
    if (holds(player, "id", Json::value_t::number_unsigned) && player["id"] >= lowest_drawn_id) {
        const std::string identity = player["id"].dump();
        player["identities"] = Json::array({identity});
    }
}

/// A game without a player was the first player's.
void name_players_of_games(Json& chase) {
    const auto name_player = [](Json& game) {
        if (game.is_object() && !game.contains("player")) {
            game["player"] = first_id;
        }
    };
    if (holds(chase, "records", Json::value_t::array)) {
        std::ranges::for_each(chase["records"], name_player);
    }
    if (chase.contains("unfinished")) {
        name_player(chase["unfinished"]);
    }
}

}  // namespace

Json from_format_one(Json save) {
    Json players = Json::array();
    players.push_back(take_first_player(save));
    if (holds(save, "more_players", Json::value_t::array)) {
        players.insert(players.end(), save["more_players"].begin(), save["more_players"].end());
        save.erase("more_players");
    }
    if (holds(save, "removed_player", Json::value_t::object)) {
        players.push_back(save["removed_player"]);
        players.back()["removed"] = true;
        save.erase("removed_player");
    }
    std::ranges::for_each(players, update_player);
    if (save.contains("chase")) {
        name_players_of_games(save["chase"]);
    }
    save["version"] = 2;
    save["players"] = std::move(players);
    return save;
}

}  // namespace catmaze
