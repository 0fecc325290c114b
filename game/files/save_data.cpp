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

Json runs_to_json(const std::map<int, SharedReplay>& runs) {
    Json list = Json::array();
    for (const auto& [level, run] : runs) {
        list.push_back(run_to_json(*run));
    }
    return list;
}

std::map<int, SharedReplay> runs_from_json(const Json& classic, const char* name) {
    std::map<int, SharedReplay> runs;
    for (const Json& entry : field(classic, name, Json::value_t::array)) {
        runs[integer_field(entry, "level", 1, highest_level)] =
            std::make_shared<const Replay>(run_from_json(entry));
    }
    return runs;
}

}  // namespace

std::string write_save(const SaveData& data) {
    return to_text({{"format", save_format},
                    {"version", save_version},
                    {"settings", settings_to_json(data.settings)},
                    {"classic",
                     {{"level", data.classic.level},
                      {"reached", data.classic.reached},
                      {"unfinished", runs_to_json(data.classic.unfinished)},
                      {"records", runs_to_json(data.classic.records)}}}});
}

SaveData read_save(std::string_view text) {
    const Json document = parse_document(text, save_format, save_version);
    const Json& classic = field(document, "classic", Json::value_t::object);

    SaveData data;
    data.settings = settings_from_json(field(document, "settings", Json::value_t::object));
    data.classic.reached = integer_field(classic, "reached", 1, highest_level);
    data.classic.level = integer_field(classic, "level", 1, data.classic.reached);
    data.classic.unfinished = runs_from_json(classic, "unfinished");
    data.classic.records = runs_from_json(classic, "records");
    return data;
}

}  // namespace catmaze
