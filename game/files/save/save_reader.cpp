#include "engine/core/text/text.hpp"
#include "game/files/replay/replay_json.hpp"
#include "game/files/save/save_json.hpp"
#include "game/files/save/settings_json.hpp"

namespace catmaze {
namespace {

/// Which cat made a run does not matter to it, so one that this release lacks gets a stand-in.
Json with_known_cat(Json run) {
    const auto cat = run.find("cat");
    const bool is_known = cat != run.end() && cat->is_string() &&
                          engine::find_named(all_cats, cat->get<std::string>()) != nullptr;
    if (run.is_object() && !is_known) {
        run["cat"] = name_of(Replay{}.cat);
    }
    return run;
}

class SaveReader {
public:
    ReadSave read(const Json& document) && {
        section(document, "settings",
                [this](const Json& json) { save_.data.settings = settings_from_json(json); });
        section(document, "classic", [this](const Json& json) { read_classic(json); });
        section(document, "adventure", [this](const Json& json) { read_adventure(json); });
        section(document, "chase", [this](const Json& json) { read_chase(json); });
        return std::move(save_);
    }

private:
    /// Runs `read`, and counts it if it fails.
    void part(const std::function<void()>& read) {
        try {
            read();
        } catch (const engine::Error&) {
            ++save_.bad_parts;
        }
    }

    void section(const Json& document, const char* name,
                 const std::function<void(const Json&)>& read) {
        const auto found = document.find(name);
        if (found != document.end() && found->is_object()) {
            read(*found);
            return;
        }
        save_.missing.emplace_back(name);
        save_.bad_parts += found != document.end() ? 1 : 0;
    }

    void each_of(const Json& json, const char* name, const std::function<void(const Json&)>& read) {
        part([&] {
            for (const Json& entry : field(json, name, Json::value_t::array)) {
                part([&] { read(entry); });
            }
        });
    }

    /// `level_of` gives the level that a run belongs to, or throws.
    template <class Level>
    void read_records(const Json& json, LevelRecords<Level>& records, auto level_of) {
        const auto read_runs = [&](const char* name, typename LevelRecords<Level>::Runs& runs) {
            each_of(json, name, [&](const Json& entry) {
                const auto run =
                    std::make_shared<const Replay>(run_from_json(with_known_cat(entry)));
                runs[level_of(run->source)] = run;
            });
        };
        read_runs("unfinished", records.unfinished);
        read_runs("records", records.records);
    }

    void read_classic(const Json& json) {
        ClassicProgress& progress = save_.data.classic;
        read_records(json, progress, [](const MazeSource& source) {
            if (!source.classic_level || source.code() == nullptr) {
                throw engine::Error("error.field", source.classic_level ? "code" : "level");
            }
            return *source.classic_level;
        });

        // Where a number is unreadable, the runs show how far the player has got.
        if (!progress.records.empty()) {
            progress.reached = std::min(progress.records.rbegin()->first + 1, highest_level);
        }
        if (!progress.unfinished.empty()) {
            progress.reached = std::max(progress.reached, progress.unfinished.rbegin()->first);
        }
        part([&] { progress.reached = integer_field(json, "reached", 1, highest_level); });
        progress.level = progress.reached;
        part([&] { progress.level = integer_field(json, "level", 1, highest_level); });
        progress.reached = std::max(progress.reached, progress.level);
    }

    void read_adventure(const Json& json) {
        AdventureProgress& progress = save_.data.adventure;
        each_of(json, "won", [&](const Json& code) {
            progress.won.insert(text_field({{"won", code}}, "won"));
        });
        read_records(json, progress, [](const MazeSource& source) {
            if (source.level_code() == nullptr) {
                throw engine::Error("error.field", "code");
            }
            return source.name();
        });
        for (const auto& [level, record] : progress.records) {
            progress.won.insert(level);
        }
    }

    void read_chase(const Json& json) {
        TopScores& scores = save_.data.chase;
        const auto game_of = [](const Json& entry) {
            return std::make_shared<const ChaseReplay>(chase_from_json(with_known_cat(entry)));
        };
        each_of(json, "records", [&](const Json& entry) { scores.add(game_of(entry)); });
        if (json.contains("unfinished")) {
            part([&] { scores.unfinished = game_of(json["unfinished"]); });
        }
    }

    ReadSave save_;
};

}  // namespace

ReadSave save_from_json(const Json& document) {
    return SaveReader().read(document);
}

}  // namespace catmaze
