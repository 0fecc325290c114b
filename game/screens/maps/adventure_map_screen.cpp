#include "game/screens/maps/adventure_map_screen.hpp"

#include <variant>

namespace catmaze {
namespace {

AdventureLevel level_of_stop(int stop) {
    return {all_worlds.at(stop / levels_a_world), stop % levels_a_world + 1};
}

int stop_of_level(AdventureLevel level) {
    return static_cast<int>(level.world) * levels_a_world + level.number - 1;
}

int first_pointed(const AdventureProgress& progress, const std::optional<LevelCode>& from) {
    const AdventureLevel* const level = from ? std::get_if<AdventureLevel>(&*from) : nullptr;
    return stop_of_level(level != nullptr ? *level : progress.next_to_play());
}

}  // namespace

AdventureMapScreen::AdventureMapScreen(const Profile& profile, Audio& audio,
                                       const std::optional<LevelCode>& from)
    : LevelMapScreen(profile, audio, first_pointed(profile.adventure(), from)) {}

int AdventureMapScreen::stop_count() const {
    return static_cast<int>(all_worlds.size()) * levels_a_world;
}

LevelMapScreen::Stop AdventureMapScreen::stop_at(int stop) const {
    const AdventureLevel level = level_of_stop(stop);
    const std::string code = to_string(level);
    return {code, std::to_string(level.number), progress().is_open(level),
            progress().has_won(level), progress().stars_at(code)};
}

int AdventureMapScreen::cat_stop() const {
    return stop_of_level(progress().next_to_play());
}

const SceneStyle& AdventureMapScreen::style_of_stretch(int stretch) const {
    return style_of(all_worlds.at(stretch));
}

Message AdventureMapScreen::name_of_stretch(int stretch) const {
    return world_label(all_worlds.at(stretch));
}

std::optional<Message> AdventureMapScreen::caption_at(int stop) const {
    const AdventureLevel level = level_of_stop(stop);
    if (!progress().is_open({level.world, 1})) {
        return message("adventure.locked_world", wins_to_open_a_world,
                       name_of_stretch(stop / levels_a_world - 1));
    }
    if (!progress().is_open(level)) {
        return message("adventure.locked");
    }
    const Message name = message("word.pair", short_name(level), message(to_string(level)));
    const SharedReplay best = progress().record_at(to_string(level));
    return best ? message("adventure.record", name, best->score.cost, best->score.best_cost) : name;
}

Destination AdventureMapScreen::level_at(int stop) const {
    return go::Play{{level_of_stop(stop)}};
}

void AdventureMapScreen::show_extras(Ui& ui, Menu& menu, Box bar) const {
    if (profile().settings().little) {
        return;
    }
    const Box daily = bar.cut_right(std::min(bar.width, 190));
    menu.item(daily, {"adventure.daily", goes(go::Play{{today_}})});
    if (progress().has_won(today_)) {
        show_stars(ui, daily.centred(66, 22).moved(0, daily.height / 2),
                   progress().stars_at(to_string(LevelCode{today_})));
    }
}

}  // namespace catmaze
