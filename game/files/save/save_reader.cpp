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
    return static_cast<PlayerId>(integer_field(json, name, 1, static_cast<int>(PlayerId::Nobody)));
}

/// Whether another device might make something of this. What is nested far deeper than a run could
/// make the save that it is put into unreadable.
bool looks_like_a_run(const Json& entry) {
    constexpr int most_brackets = 20;
    const auto opens = [](char symbol) { return symbol == '{' || symbol == '['; };
    return entry.contains("commands") && entry["commands"].is_string() &&
           std::ranges::count_if(to_text(entry), opens) <= most_brackets;
}

class SaveReader {
public:
    ReadSave read(const Json& document) && {
        SaveData& data = save_.data;
        section(document, Json::json_pointer("/machine"),
                [&](const Json& json) { data.machine = machine_from_json(json); });
        read_players(document);
        if (document.contains("current_player")) {
            part([&] { data.current = id_field(document, "current_player"); });
        }
        data.current = data.player().id;
        section(document, Json::json_pointer("/chase"),
                [this](const Json& json) { read_chase(json); });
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

    void section(const Json& parent, const Json::json_pointer& place,
                 const std::function<void(const Json&)>& read) {
        const auto found = parent.find(place.back());
        if (found != parent.end() && found->is_object()) {
            read(*found);
            return;
        }
        save_.missing.push_back(place);
        save_.bad_parts += found != parent.end() ? 1 : 0;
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
        const auto read_runs = [&](const char* list, auto add) {
            each_of(json, list, [&](const Json& entry) {
                try {
                    const auto run =
                        std::make_shared<const Replay>(run_from_json(with_known_cat(entry)));
                    add(level_of(run->source), run);
                } catch (const engine::Error&) {
                    if (looks_like_a_run(entry)) {
                        records.unplayable.emplace(list, to_text(entry));
                        ++save_.unplayable_runs;
                    }
                    throw;
                }
            });
        };
        // A level has two runs in a list once a device has played it beside one that it cannot
        // play.
        const auto add_unfinished = [&](const Level& level, const SharedReplay& run) {
            if (!records.unfinished.emplace(level, run).second) {
                records.waiting.emplace(level, run);
            }
        };
        read_runs("unfinished", add_unfinished);
        read_runs("records", [&](const Level& level, const SharedReplay& run) {
            records.add_record(level, run);
        });
        if (json.contains("waiting")) {
            read_runs("waiting", [&](const Level& level, const SharedReplay& run) {
                records.waiting.emplace(level, run);
            });
        }
    }

    /// A list that need not be there.
    void read_names(const Json& json, const char* list, std::set<std::string>& names) {
        if (json.contains(list)) {
            each_of(json, list, [&](const Json& name) {
                names.insert(text_field({{list, name}}, list));
            });
        }
    }

    Player read_player(const Json& json, const Json::json_pointer& place) {
        Player player{id_field(json, "id")};
        part([&] {
            player.name = engine::printable(text_field(json, "name").substr(0, most_name_bytes));
        });
        section(json, place / "settings",
                [&](const Json& own) { player.settings = settings_from_json(own); });
        section(json, place / "classic",
                [&](const Json& own) { read_classic(own, player.classic); });
        section(json, place / "adventure",
                [&](const Json& own) { read_adventure(own, player.adventure); });
        read_names(json, "lessons_done", player.lessons_done);
        read_names(json, "identities", player.identities);
        part([&] { player.removed = flag_field(json, "removed"); });
        return player;
    }

    void read_players(const Json& document) {
        const Json::json_pointer list("/players");
        SaveData& data = save_.data;
        data.players.clear();
        std::size_t index = 0;
        each_of(document, "players", [&](const Json& entry) {
            Player player = read_player(entry, list / index++);
            if (index > most_players_in_a_save || data.find(player.id) != nullptr) {
                throw engine::Error("error.field", "players");
            }
            data.players.push_back(std::move(player));
        });
        if (data.players.empty()) {
            save_.missing.push_back(list);
            data.players.emplace_back();
        }
        if (data.present().empty()) {
            data.players.front().removed = false;
        }
    }

    void read_classic(const Json& json, ClassicProgress& progress) {
        read_names(json, "kittens", progress.kittens);
        read_names(json, "presents_opened", progress.presents_opened);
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
                id_field(entry, "player")};
        };
        each_of(json, "records", [&](const Json& entry) { scores.insert(game_of(entry)); });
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
