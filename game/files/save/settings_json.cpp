#include "game/files/save/settings_json.hpp"

#include "engine/core/text/strings.hpp"
#include "engine/core/text/text.hpp"

namespace catmaze {
namespace {

struct SwitchField {
    const char* name;
    bool Settings::*member;
};
constexpr std::array switch_fields{
    SwitchField{"wasd", &Settings::wasd},
    SwitchField{"muted", &Settings::muted},
    SwitchField{"always_run", &Settings::always_run},
    SwitchField{"plain_mazes", &Settings::plain_mazes},
    SwitchField{"trail", &Settings::trail},
    SwitchField{"preview", &Settings::preview},
    SwitchField{"relaxed_chase", &Settings::relaxed_chase},
    SwitchField{"two_player_chase", &Settings::two_player_chase},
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
    ChoiceField{"music_volume", &Settings::music_volume, volumes},
    ChoiceField{"walking_speed", &Settings::walking_speed, walking_speeds},
    ChoiceField{"autoplay_speed", &Settings::autoplay_speed, autoplay_speeds},
};

/// Runs `read`, and leaves the default in place if the setting is unfit.
void if_fit(auto read) {
    try {
        read();
    } catch (const engine::Error&) {
        return;
    }
}

std::string_view prize_name(const Prize* prize) {
    return prize != nullptr ? prize->name : "";
}

const Prize* prize_field(const Json& json, const char* name, Prize::Kind kind) {
    const Prize* const prize = engine::find_named(all_prizes, text_field(json, name));
    return prize != nullptr && prize->kind == kind ? prize : nullptr;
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

}  // namespace

Json settings_to_json(const Settings& settings) {
    Json json{{"cat", name_of(settings.cat)},
              {"hat", prize_name(settings.outfit.hat)},
              {"collar", prize_name(settings.outfit.collar)},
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

Settings settings_from_json(const Json& json) {
    constexpr int largest_window = 16384;
    Settings settings;
    if_fit([&] { settings.cat = parse_cat(text_field(json, "cat")); });
    if_fit([&] { settings.generator = &parse_generator(text_field(json, "generator")); });
    // A save of 1.0.0 has no such switch, and whoever chose a generator there should go on getting
    // it.
    settings.plain_mazes = settings.generator != &default_generator();
    if_fit([&] { settings.outfit.hat = prize_field(json, "hat", Prize::Kind::Hat); });
    if_fit([&] { settings.outfit.collar = prize_field(json, "collar", Prize::Kind::Collar); });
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

}  // namespace catmaze
