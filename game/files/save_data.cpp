#include "game/files/save_data.hpp"

#include "engine/core/strings.hpp"
#include "engine/core/text.hpp"
#include "game/files/json_fields.hpp"

namespace catmaze {
namespace {

constexpr std::string_view save_format = "catmaze-save";
constexpr int save_version = 1;

struct SwitchField {
    const char* name;
    bool Settings::*member;
};
constexpr std::array switch_fields{
    SwitchField{"wasd", &Settings::wasd},
    SwitchField{"muted", &Settings::muted},
    SwitchField{"always_run", &Settings::always_run},
    SwitchField{"trail", &Settings::trail},
    SwitchField{"preview", &Settings::preview},
    SwitchField{"reduced_motion", &Settings::reduced_motion},
    SwitchField{"fullscreen", &Settings::fullscreen},
};

struct ChoiceField {
    const char* name;
    int Settings::*member;
    std::span<const int> choices;
};
constexpr std::array choice_fields{
    ChoiceField{"volume", &Settings::volume, volumes},
    ChoiceField{"walking_speed", &Settings::walking_speed, walking_speeds},
    ChoiceField{"autoplay_speed", &Settings::autoplay_speed, autoplay_speeds},
};

Json settings_to_json(const Settings& settings) {
    Json json{{"cat", name_of(settings.cat)},
              {"language", settings.language},
              {"generator", settings.generator->name},
              {"window", {{"width", settings.window.width}, {"height", settings.window.height}}}};
    for (const auto& [name, member] : switch_fields) {
        json[name] = settings.*member;
    }
    for (const auto& [name, member, choices] : choice_fields) {
        json[name] = settings.*member;
    }
    for (const ActionInfo& row : all_actions) {
        if (row.rebindable) {
            json["keys"][std::string(row.name)] = name_of(settings.keys.key_for(row.action));
        }
    }
    return json;
}

/// Runs `read`, and leaves the default in place if the setting is unfit.
void if_fit(auto read) {
    try {
        read();
    } catch (const engine::Error&) {
        return;
    }
}

Bindings bindings_from_json(const Json& json) {
    Bindings bindings;
    for (const ActionInfo& row : all_actions) {
        if_fit([&] {
            const Key key = engine::key_named(text_field(json, std::string(row.name).c_str()));
            if (row.rebindable && !Bindings::is_reserved(key)) {
                bindings.bind(row.action, key);
            }
        });
    }
    return bindings;
}

Settings settings_from_json(const Json& json) {
    constexpr int largest_window = 16384;
    Settings settings;
    if_fit([&] { settings.cat = parse_cat(text_field(json, "cat")); });
    if_fit([&] { settings.generator = &parse_generator(text_field(json, "generator")); });
    if_fit([&] { settings.keys = bindings_from_json(field(json, "keys", Json::value_t::object)); });
    if_fit([&] {
        const std::string language = text_field(json, "language");
        const bool known = std::ranges::count(engine::Strings::languages(), language) > 0;
        settings.language = known ? language : "";
    });
    if_fit([&] {
        const Json& window = field(json, "window", Json::value_t::object);
        settings.window = {integer_field(window, "width", 1, largest_window),
                           integer_field(window, "height", 1, largest_window)};
    });
    for (const SwitchField& row : switch_fields) {
        if_fit([&] { settings.*row.member = field(json, row.name, Json::value_t::boolean); });
    }
    for (const ChoiceField& row : choice_fields) {
        if_fit([&] {
            settings.*row.member =
                integer_field(json, row.name, row.choices.front(), row.choices.back());
        });
    }
    return settings;
}

template <class Level>
Json book_to_json(const RunBook<Level>& book) {
    Json json{{"unfinished", Json::array()}, {"records", Json::array()}};
    for (const auto& [level, run] : book.unfinished) {
        json["unfinished"].push_back(run_to_json(*run));
    }
    for (const auto& [level, run] : book.records) {
        json["records"].push_back(run_to_json(*run));
    }
    return json;
}

/// `level_of` gives the level that a run belongs to, or throws.
template <class Level>
void read_book(const Json& json, RunBook<Level>& book, auto level_of) {
    for (const auto& [name, runs] :
         {std::pair{"unfinished", &book.unfinished}, std::pair{"records", &book.records}}) {
        for (const Json& entry : field(json, name, Json::value_t::array)) {
            (*runs)[level_of(entry)] = std::make_shared<const Replay>(run_from_json(entry));
        }
    }
}

Json classic_to_json(const ClassicProgress& progress) {
    Json json{{"level", progress.level}, {"reached", progress.reached}};
    json.update(book_to_json(progress));
    return json;
}

ClassicProgress classic_from_json(const Json& json) {
    ClassicProgress progress;
    progress.reached = integer_field(json, "reached", 1, highest_level);
    progress.level = integer_field(json, "level", 1, progress.reached);
    read_book(json, progress,
              [](const Json& run) { return integer_field(run, "level", 1, highest_level); });
    return progress;
}

Json adventure_to_json(const AdventureProgress& progress) {
    Json json{{"won", progress.won}};
    json.update(book_to_json(progress));
    return json;
}

AdventureProgress adventure_from_json(const Json& json) {
    AdventureProgress progress;
    for (const Json& code : field(json, "won", Json::value_t::array)) {
        progress.won.insert(text_field({{"won", code}}, "won"));
    }
    read_book(json, progress,
              [](const Json& run) { return to_string(parse_level_code(text_field(run, "code"))); });
    return progress;
}

}  // namespace

std::string write_save(const SaveData& data) {
    return to_text({{"format", save_format},
                    {"version", save_version},
                    {"settings", settings_to_json(data.settings)},
                    {"classic", classic_to_json(data.classic)},
                    {"adventure", adventure_to_json(data.adventure)}});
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
    return data;
}

}  // namespace catmaze
