#include "game/files/save/save_format.hpp"

#include "game/files/replay/replay_json.hpp"
#include "game/files/save/migration.hpp"
#include "game/files/save/save_json.hpp"
#include "game/files/save/settings_json.hpp"

namespace catmaze {
namespace {

constexpr std::string_view save_format = "catmaze-save";
constexpr int save_version = 2;

template <class Level>
Json records_to_json(const LevelRecords<Level>& records) {
    Json json;
    const auto write_runs = [&json](const char* list, const auto& runs) {
        json[list] = Json::array();
        for (const auto& [level, run] : runs) {
            json[list].push_back(run_to_json(*run));
        }
    };
    write_runs("unfinished", records.unfinished);
    write_runs("records", records.records);
    write_runs("waiting", records.waiting);
    for (const auto& [list, run] : records.unplayable) {
        json[list].push_back(Json::parse(run));
    }
    return json;
}

Json classic_to_json(const ClassicProgress& progress) {
    Json json{{"reached", progress.reached},
              {"kittens", progress.kittens},
              {"presents_opened", progress.presents_opened}};
    json.update(records_to_json(progress));
    return json;
}

Json adventure_to_json(const AdventureProgress& progress) {
    Json json{{"won", progress.won}, {"pieces_shown", progress.pieces_shown}};
    json.update(records_to_json(progress));
    return json;
}

Json score_to_json(const TopScore& entry) {
    Json json = chase_to_json(*entry.game);
    json["player"] = entry.player;
    return json;
}

Json scores_to_json(const TopScores& scores) {
    Json records = Json::array();
    for (const TopScore& entry : scores.all()) {
        records.push_back(score_to_json(entry));
    }
    Json json{{"records", std::move(records)}};
    if (scores.unfinished) {
        json["unfinished"] = score_to_json(*scores.unfinished);
    }
    return json;
}

Json player_to_json(const Player& player) {
    return {{"id", player.id},
            {"name", player.name},
            {"identities", player.identities},
            {"removed", player.removed},
            {"settings", settings_to_json(player.settings)},
            {"classic", classic_to_json(player.classic)},
            {"adventure", adventure_to_json(player.adventure)},
            {"lessons_done", player.lessons_done}};
}

}  // namespace

Json save_to_json(const SaveData& data) {
    Json players = Json::array();
    for (const Player& player : data.players) {
        players.push_back(player_to_json(player));
    }

    return {{"format", save_format},
            {"version", save_version},
            {"machine", machine_to_json(data.machine)},
            {"current_player", data.current},
            {"players", std::move(players)},
            {"chase", scores_to_json(data.chase)}};
}

Json parse_save(std::string_view text) {
    Json document = parse_document(text, save_format, save_version);
    return document["version"] == 1 ? from_format_one(std::move(document)) : document;
}

std::string write_save(const SaveData& data) {
    return to_text(save_to_json(data));
}

SaveData read_save(std::string_view text) {
    return save_from_json(parse_save(text)).data;
}

bool is_save_file(const std::string& path) {
    return file_has_format(path, save_format);
}

}  // namespace catmaze
