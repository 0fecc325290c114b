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

constexpr std::size_t most_name_bytes = std::size_t{4} * most_letters_in_a_name;

PlayerId id_field(const Json& json, const char* name) {
    constexpr int highest_id = 2'000'000'000;
    return static_cast<PlayerId>(integer_field(json, name, 1, highest_id));
}

class SaveReader {
public:
    ReadSave read(const Json& document) && {
        SaveData& data = save_.data;
        Player& first = data.players.front();
        if (document.contains("id")) {
            part([&] { read_identity(document, first); });
        }
        section(document, "settings", [&](const Json& json) {
            first.settings = settings_from_json(json);
            data.machine = machine_from_json(json);
        });
        section(document, "classic", [&](const Json& json) { read_classic(json, first.classic); });
        section(document, "adventure",
                [&](const Json& json) { read_adventure(json, first.adventure); });
        section(document, "chase", [this](const Json& json) { read_chase(json); });
        read_names(document, "lessons_done", first.lessons_done);
        read_household(document);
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

    /// A list that need not be there.
    void read_names(const Json& json, const char* list, std::set<std::string>& names) {
        if (json.contains(list)) {
            each_of(json, list, [&](const Json& name) {
                names.insert(text_field({{list, name}}, list));
            });
        }
    }

    static void read_identity(const Json& json, Player& player) {
        player.id = id_field(json, "id");
        player.name = engine::printable(text_field(json, "name").substr(0, most_name_bytes));
    }

    Player read_player(const Json& json) {
        Player player{id_field(json, "id")};
        part([&] { read_identity(json, player); });
        part([&] {
            player.settings = settings_from_json(field(json, "settings", Json::value_t::object));
        });
        part([&] { read_classic(field(json, "classic", Json::value_t::object), player.classic); });
        part([&] {
            read_adventure(field(json, "adventure", Json::value_t::object), player.adventure);
        });
        read_names(json, "lessons_done", player.lessons_done);
        return player;
    }

    /// A save of 1.0.0 has none of this.
    void read_household(const Json& document) {
        SaveData& data = save_.data;
        if (document.contains("more_players")) {
            each_of(document, "more_players", [&](const Json& entry) {
                Player player = read_player(entry);
                if (data.is_full() || data.find(player.id) != nullptr) {
                    throw engine::Error("error.field", "more_players");
                }
                data.players.push_back(std::move(player));
            });
        }
        if (document.contains("removed_player")) {
            part([&] { data.removed = read_player(document["removed_player"]); });
        }
        if (document.contains("current_player")) {
            part([&] { data.current = id_field(document, "current_player"); });
        }
        data.current = data.player().id;
    }

    void read_classic(const Json& json, ClassicProgress& progress) {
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

    void read_adventure(const Json& json, AdventureProgress& progress) {
        read_names(json, "pieces_shown", progress.pieces_shown);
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
            return TopScore{
                std::make_shared<const ChaseReplay>(chase_from_json(with_known_cat(entry))),
                entry.contains("player") ? id_field(entry, "player") : PlayerId::First};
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
