#include "game/rules/adventure/level_code.hpp"

#include <fmt/core.h>

#include "engine/core/text/assets.hpp"
#include "engine/core/text/message.hpp"
#include "engine/core/text/text.hpp"
#include "game/maze/generators/maze_code.hpp"
#include "game/maze/model/maze_text.hpp"
#include "game/rules/adventure/designer.hpp"

namespace catmaze {
namespace {

constexpr std::string_view adventure_prefix = "adventure";
constexpr std::string_view daily_prefix = "daily";

}  // namespace

std::vector<AdventureLevel> all_levels() {
    std::vector<AdventureLevel> levels;
    for (const World world : all_worlds) {
        for (int number = 1; number <= levels_a_world; ++number) {
            levels.push_back({world, number});
        }
    }
    return levels;
}

std::optional<AdventureLevel> level_after(AdventureLevel level) {
    const std::vector<AdventureLevel> levels = all_levels();
    const auto next = std::ranges::find(levels, level) + 1;
    return next == levels.end() ? std::nullopt : std::optional{*next};
}

std::string short_name(AdventureLevel level) {
    return fmt::format("{}-{}", static_cast<int>(level.world) + 1, level.number);
}

engine::Message world_label(World world) {
    return engine::message(fmt::format("world.{}", name_of(world)));
}

std::string to_string(const LevelCode& code) {
    if (const auto* const level = std::get_if<AdventureLevel>(&code)) {
        return fmt::format("{}-{}", adventure_prefix, short_name(*level));
    }
    return fmt::format("{}-{}", daily_prefix, engine::date_text(std::get<Date>(code)));
}

bool looks_like_level_code(std::string_view text) {
    const std::string word = first_word_of_code(text);
    return word == adventure_prefix || word == daily_prefix;
}

LevelCode parse_level_code(std::string_view text) {
    const std::string lower = engine::to_lower(engine::trim(text));
    if (lower == daily_prefix) {
        return engine::today();
    }
    if (first_word_of_code(lower) == daily_prefix) {
        return engine::parse_date(std::string_view(lower).substr(daily_prefix.size() + 1));
    }
    for (const AdventureLevel level : all_levels()) {
        if (to_string(level) == lower) {
            return level;
        }
    }
    throw engine::Error("error.level_code", engine::excerpt(text), all_worlds.size(),
                        levels_a_world);
}

LevelDesigner daily_designer(Date date) {
    constexpr int rounds = 500;
    const std::chrono::sys_days day{date};
    const unsigned weekday = std::chrono::weekday{day}.iso_encoding();
    return {read_recipe(engine::asset(fmt::format("daily/{}.txt", weekday))),
            static_cast<std::uint64_t>(day.time_since_epoch().count()), rounds};
}

Maze level_of(const LevelCode& code, const Progress& progress) {
    if (const auto* const level = std::get_if<AdventureLevel>(&code)) {
        return read_level(engine::asset(fmt::format("levels/{}.txt", short_name(*level))));
    }
    return daily_designer(std::get<Date>(code)).finish(progress).maze;
}

}  // namespace catmaze
