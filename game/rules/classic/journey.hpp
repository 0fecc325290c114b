#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "engine/core/text/message.hpp"
#include "game/maze/generators/maze_code.hpp"

namespace catmaze {

/// The places on Classic's journey. After the last, it goes through them all again.
enum class Land : std::uint8_t { Garden, Beehive, Seaside, Canals, Snowfield, Night };

inline constexpr std::array all_lands{Land::Garden, Land::Beehive,   Land::Seaside,
                                      Land::Canals, Land::Snowfield, Land::Night};

constexpr std::string_view name_of(Land land) {
    constexpr std::array names{"garden", "beehive", "seaside", "canals", "snowfield", "night"};
    return names[static_cast<std::size_t>(land)];
}

inline constexpr int levels_a_land = 8;
inline constexpr int levels_a_lap = levels_a_land * all_lands.size();
inline constexpr int kittens_a_land = 2;
inline constexpr int kitten_count = kittens_a_land * all_lands.size();

/// Where a level is on the journey.
struct JourneyStop {
    int lap = 0;
    Land land = Land::Garden;
    int step = 0;  ///< From 0, within the land.

    static constexpr JourneyStop of(int level) {
        const int before = level - 1;
        return {before / levels_a_lap, all_lands[before % levels_a_lap / levels_a_land],
                before % levels_a_land};
    }

    constexpr bool is_showpiece() const { return step == levels_a_land - 1; }
    Twist twist() const;
    /// The kitten that is lost here, if one is.
    std::optional<int> kitten() const;
};

/// As saves spell it: "garden-1".
std::string kitten_name(int kitten);

const Outline& showpiece_of(Land land);

/// Whom and what a maze has to suit.
struct MazeFit {
    bool tall = false;    ///< The screen is.
    bool little = false;  ///< The player is.
};

/// The best of several random mazes for a level. Its `ends` are never 0, which is what tells it
/// from a plain maze in a save or a replay.
MazeCode journey_maze(int level, std::uint64_t seed, MazeFit fit);

engine::Message land_label(Land land);

}  // namespace catmaze
