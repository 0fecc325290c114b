#include "game/files/save/save_format.hpp"

#include "engine/platform/system/files.hpp"
#include "game/files/replay/replay_json.hpp"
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

/// `level_of` gives the level that a run belongs to, or throws.
template <class Level>
void read_records(const Json& json, LevelRecords<Level>& records, auto level_of) {
    for (const auto& [name, runs] :
         {std::pair{"unfinished", &records.unfinished}, std::pair{"records", &records.records}}) {
        for (const Json& entry : field(json, name, Json::value_t::array)) {
            const auto run = std::make_shared<const Replay>(run_from_json(entry));
            (*runs)[level_of(run->source)] = run;
        }
    }
}

Json classic_to_json(const ClassicProgress& progress) {
    Json json{{"level", progress.level}, {"reached", progress.reached}};
    json.update(records_to_json(progress));
    return json;
}

ClassicProgress classic_from_json(const Json& json) {
    ClassicProgress progress;
    progress.reached = integer_field(json, "reached", 1, highest_level);
    progress.level = integer_field(json, "level", 1, progress.reached);
    read_records(json, progress, [](const MazeSource& source) {
        if (!source.classic_level || source.code() == nullptr) {
            throw engine::Error("error.field", source.classic_level ? "code" : "level");
        }
        return *source.classic_level;
    });
    return progress;
}

Json adventure_to_json(const AdventureProgress& progress) {
    Json json{{"won", progress.won}};
    json.update(records_to_json(progress));
    return json;
}

AdventureProgress adventure_from_json(const Json& json) {
    AdventureProgress progress;
    for (const Json& code : field(json, "won", Json::value_t::array)) {
        progress.won.insert(text_field({{"won", code}}, "won"));
    }
    read_records(json, progress, [](const MazeSource& source) {
        if (source.level_code() == nullptr) {
            throw engine::Error("error.field", "code");
        }
        return source.name();
    });
    return progress;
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

TopScores scores_from_json(const Json& json) {
    TopScores scores;
    for (const Json& game : field(json, "records", Json::value_t::array)) {
        scores.add(std::make_shared<const ChaseReplay>(chase_from_json(game)));
    }
    if (json.contains("unfinished")) {
        scores.unfinished = std::make_shared<const ChaseReplay>(
            chase_from_json(field(json, "unfinished", Json::value_t::object)));
    }
    return scores;
}

}  // namespace

std::string write_save(const SaveData& data) {
    return to_text({{"format", save_format},
                    {"version", save_version},
                    {"settings", settings_to_json(data.settings)},
                    {"classic", classic_to_json(data.classic)},
                    {"adventure", adventure_to_json(data.adventure)},
                    {"chase", scores_to_json(data.chase)}});
}

SaveData read_save(std::string_view text) {
    const Json document = parse_document(text, save_format, save_version);
    const auto section = [&document](const char* name) -> const Json& {
        return field(document, name, Json::value_t::object);
    };

    SaveData data{settings_from_json(section("settings")), classic_from_json(section("classic"))};
    if (document.contains("adventure")) {
        data.adventure = adventure_from_json(section("adventure"));
    }
    if (document.contains("chase")) {
        data.chase = scores_from_json(section("chase"));
    }
    return data;
}

bool is_save_file(const std::string& path) {
    return file_has_format(path, save_format);
}

SaveData load_exported_save(const std::string& path) {
    const std::string text =
        engine::read_file(engine::path_from_utf8(path), std::min(most_save_bytes, most_maze_bytes));
    try {
        return read_save(text);
    } catch (const engine::Error& error) {
        throw engine::Error("error.in_file", path, error.message());
    }
}

}  // namespace catmaze
