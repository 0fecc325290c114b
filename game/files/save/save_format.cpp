#include "game/files/save/save_format.hpp"

#include "engine/platform/system/files.hpp"
#include "game/files/replay/replay_json.hpp"
#include "game/files/save/save_json.hpp"
#include "game/files/save/settings_json.hpp"

namespace catmaze {
namespace {

constexpr std::string_view save_format = "catmaze-save";
constexpr int save_version = 1;

template <class Level>
Json records_to_json(const LevelRecords<Level>& records) {
    Json json{{"unfinished", Json::array()}, {"records", Json::array()}};
    for (const auto& [level, run] : records.unfinished) {
        json["unfinished"].push_back(run_to_json(*run));
    }
    for (const auto& [level, run] : records.records) {
        json["records"].push_back(run_to_json(*run));
    }
    return json;
}

Json classic_to_json(const ClassicProgress& progress) {
    Json json{{"level", progress.level}, {"reached", progress.reached}};
    json.update(records_to_json(progress));
    return json;
}

Json adventure_to_json(const AdventureProgress& progress) {
    Json json{{"won", progress.won}};
    json.update(records_to_json(progress));
    return json;
}

Json scores_to_json(const TopScores& scores) {
    Json records = Json::array();
    for (const SharedChaseReplay& game : scores.all()) {
        records.push_back(chase_to_json(*game));
    }
    Json json{{"records", std::move(records)}};
    if (scores.unfinished) {
        json["unfinished"] = chase_to_json(*scores.unfinished);
    }
    return json;
}

}  // namespace

Json save_to_json(const SaveData& data) {
    return {{"format", save_format},
            {"version", save_version},
            {"settings", settings_to_json(data.settings)},
            {"classic", classic_to_json(data.classic)},
            {"adventure", adventure_to_json(data.adventure)},
            {"chase", scores_to_json(data.chase)}};
}

Json parse_save(std::string_view text) {
    return parse_document(text, save_format, save_version);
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

ExportedSave load_exported_save(const std::string& path) {
    const std::string text =
        engine::read_file(engine::path_from_utf8(path), std::min(most_save_bytes, most_maze_bytes));
    try {
        ReadSave save = save_from_json(parse_save(text));
        return {std::move(save.data), save.bad_parts};
    } catch (const engine::Error& error) {
        throw engine::Error("error.in_file", path, error.message());
    }
}

}  // namespace catmaze
