#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "engine/core/date.hpp"
#include "engine/core/text/message.hpp"
#include "game/maze/basics/progress.hpp"
#include "game/maze/model/maze.hpp"
#include "game/rules/adventure/designer.hpp"

namespace catmaze {

using engine::Date;

inline constexpr int levels_a_world = 8;

/// One of Adventure's forty levels.
struct AdventureLevel {
    World world = World::Garden;
    int number = 1;  ///< Within its world.

    friend bool operator==(AdventureLevel, AdventureLevel) = default;
};

/// In the order of play.
std::vector<AdventureLevel> all_levels();
std::optional<AdventureLevel> level_after(AdventureLevel level);

/// "2-5".
std::string short_name(AdventureLevel level);

engine::Message world_label(World world);

/// Names a level that the game has itself: `adventure-2-5`, or the puzzle `daily-2026-12-25`.
using LevelCode = std::variant<AdventureLevel, Date>;

std::string to_string(const LevelCode& code);

/// Whether `text` was meant as such a name, right or wrong.
bool looks_like_level_code(std::string_view text);

/// `daily` alone is today's. Throws an `Error` that says what is allowed.
LevelCode parse_level_code(std::string_view text);

/// Each day of the week has a recipe of its own.
LevelDesigner daily_designer(Date date);

/// The level that a code stands for. It must be the same in every release and on every platform.
Maze level_of(const LevelCode& code, const Progress& progress = {});

}  // namespace catmaze
